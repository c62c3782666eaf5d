import { type ComponentProps, type ReactNode, useId } from 'react';

interface Control<T> {
  readonly label: string;
  readonly value: T;
  onChange(value: T): void;
}

export type Options<T> = readonly (readonly [value: T, label: ReactNode])[];

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function TextField({ label, onChange, ...input }: Control<string> & InputProps): ReactNode {
  return (
    <label className="field">
      <span className="field-label">{label}</span>
      {/* What is typed sets the direction. An empty field keeps the page's, for its placeholder. */}
      <input
        className="input"
        dir={input.value ? 'auto' : undefined}
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

/** An empty field is `undefined`. */
export function NumberField({
  value,
  onChange,
  ...field
}: Control<number | undefined> & InputProps): ReactNode {
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...field}
      value={String(value ?? '')}
      onChange={(text) => onChange(text === '' ? undefined : Number(text))}
    />
  );
}

export function SelectField<T>({
  label,
  value,
  options,
  onChange,
}: Control<T> & { readonly options: Options<T> }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      <select
        id={id}
        className="input"
        value={String(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
      >
        {options.map(([option, words]) => (
          <option key={String(option)} value={String(option)}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few options side by side, of which one is chosen. */
export function ChoiceField<T>({
  label,
  value,
  options,
  hint,
  onChange,
}: Control<T> & { readonly options: Options<T>; readonly hint?: ReactNode }): ReactNode {
  const name = useId();
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      <div className="choices">
        {options.map(([option, words]) => (
          <label key={String(option)} className="choice" data-checked={option === value}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {words}
          </label>
        ))}
      </div>
      {hint && <p className="muted small">{hint}</p>}
    </fieldset>
  );
}

export function CheckField({ label, value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
