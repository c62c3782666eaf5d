import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import type { Field, Setting } from '../../core/settings.ts';
import type { GameName } from '../../games/catalog.ts';
import { type WordedSetting, wordSetting } from '../../games/rules-wording.ts';
import { speaker } from '../language/speaker.ts';
import { CheckField, NumberField, SelectField, TextField } from '../ui/fields.tsx';

export interface FieldProps<T = unknown> {
  readonly setting: Setting<T> & WordedSetting;
  /** As typed so far, which the library may yet refuse. */
  readonly value: T;
  onChange(value: T): void;
}

interface Props {
  readonly game: GameName;
  readonly settings: readonly (readonly [name: string, setting: Setting<unknown>])[];
  readonly rules: Readonly<Record<string, unknown>>;
  /** For the settings whose field is `custom`. */
  readonly custom: Readonly<Record<string, ComponentType<FieldProps> | undefined>>;
  onChange(settings: object): void;
}

const rowClasses: Partial<Record<Field['kind'], string>> = {
  number: 'fields short',
  choice: 'fields',
  text: 'fields',
};

/** A field for each setting, as its declaration says. Neighbours of one kind share a row. */
export function SettingFields({ game, settings, rules, custom, onChange }: Props): ReactNode {
  const rows: { key: string; kind: Field['kind']; fields: ReactNode[] }[] = [];
  for (const [name, setting] of settings) {
    const { kind } = setting.field;
    if (rows.at(-1)?.kind !== kind) rows.push({ key: name, kind, fields: [] });
    const Input = custom[name] ?? DeclaredField;
    rows
      .at(-1)!
      .fields.push(
        <Input
          key={name}
          setting={{ ...setting, ...wordSetting(speaker, game, name) }}
          value={rules[name]}
          onChange={(value) => onChange({ [name]: value })}
        />,
      );
  }
  return rows.map(({ key, kind, fields }) => (
    <div key={key} className={rowClasses[kind]}>
      <Suspense>{fields}</Suspense>
    </div>
  ));
}

function DeclaredField(props: FieldProps): ReactNode {
  const { setting, value, onChange } = props;
  const { label, field, options } = setting;
  switch (field.kind) {
    case 'number':
      return (
        <NumberField
          label={label}
          min={field.least}
          max={field.most}
          value={value as number}
          onChange={onChange}
        />
      );
    case 'choice':
      return <SelectField label={label} value={value} options={options} onChange={onChange} />;
    case 'flag':
      return <CheckField label={label} value={value === true} onChange={onChange} />;
    case 'several': {
      const ticked = value as readonly unknown[];
      return (
        <fieldset>
          <legend className="field-label">{label}</legend>
          <div className="ticks">
            {options.map(([option, words]) => (
              <CheckField
                key={String(option)}
                label={words}
                value={ticked.includes(option)}
                onChange={(on) =>
                  onChange(
                    field.options.filter((each) => (each === option ? on : ticked.includes(each))),
                  )
                }
              />
            ))}
          </div>
        </fieldset>
      );
    }
    case 'text':
      return <TypedField {...props} />;
    case 'custom':
      throw new Error(`The game's screens have no field for “${label}”.`);
  }
}

/** Shows the text as it was typed, for as long as the value is the one that it spelt. */
function TypedField({ setting, value, onChange }: FieldProps): ReactNode {
  const [typed, setTyped] = useState('');
  const spelt = JSON.stringify(setting.fromText(typed)) === JSON.stringify(value);
  return (
    <TextField
      label={setting.label}
      placeholder={setting.placeholder}
      value={spelt ? typed : [value].flat().join(', ')}
      onChange={(text) => {
        setTyped(text);
        onChange(setting.fromText(text));
      }}
    />
  );
}
