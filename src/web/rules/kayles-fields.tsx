import { type ReactNode, useState } from 'react';
import { type KaylesRules, MAX_PINS } from '../../games/kayles/rules.ts';
import { ChoiceField, NumberField, TextField } from '../ui/fields.tsx';

/** Reads "3 4" or "3, 4". Whatever is not a number is kept as text, for the rules to refuse. */
export function readPins(text: string): (number | string)[] {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;]+/)
    .filter(Boolean);
  return words.map((word) => (/^\d+$/.test(word) ? Number(word) : word));
}

interface Props {
  /** As typed so far, which the library may yet refuse. */
  readonly rules: KaylesRules;
  onChange(settings: object): void;
}

export function KaylesFields({ rules, onChange }: Props): ReactNode {
  const [down, setDown] = useState(rules.down.join(', '));
  return (
    <div className="stack">
      <div className="fields">
        <NumberField
          label="Pins"
          min={1}
          max={MAX_PINS}
          value={rules.pins}
          onChange={(pins) => onChange({ pins })}
        />
        <TextField
          label="Pins already down"
          placeholder="None, or such as 1, 5"
          value={down}
          onChange={(text) => {
            setDown(text);
            onChange({ down: readPins(text) });
          }}
        />
      </div>
      <ChoiceField
        label="The last pin"
        value={rules.lastPin}
        options={[
          ['wins', 'Wins'],
          ['loses', 'Loses'],
        ]}
        onChange={(lastPin) => onChange({ lastPin })}
      />
    </div>
  );
}
