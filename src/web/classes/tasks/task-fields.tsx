import type { ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { t } from '../../language/speaker.ts';
import { TextField } from '../../ui/fields.tsx';

const MINUTE_MS = 60_000;

/** As typed. */
export interface Heading {
  readonly name: string;
  readonly deadline: string;
}

export function headingOf({ name, deadline }: { name: string; deadline: number | null }): Heading {
  if (deadline === null) return { name, deadline: '' };
  const local = deadline - new Date(deadline).getTimezoneOffset() * MINUTE_MS;
  return { name, deadline: new Date(local).toISOString().slice(0, 16) };
}

/** All of the deadline's minute is in time, so that nothing reads "due 14:00, handed in 14:00, late". */
export function requestOf({ name, deadline }: Heading): { name: string; deadline: number | null } {
  return { name, deadline: deadline ? new Date(deadline).getTime() + MINUTE_MS - 1 : null };
}

interface Props {
  readonly value: Heading;
  onChange(value: Heading): void;
}

export function TaskFields({ value, onChange }: Props): ReactNode {
  return (
    <>
      <div className="fields">
        <TextField
          label={t('marking.set.name')}
          required
          maxLength={MAX_NAME_LENGTH}
          value={value.name}
          onChange={(name) => onChange({ ...value, name })}
        />
        <TextField
          label={t('marking.set.deadline')}
          type="datetime-local"
          min="2000-01-01T00:00"
          max="2999-12-31T23:59"
          value={value.deadline}
          onChange={(deadline) => onChange({ ...value, deadline })}
        />
      </div>
      <p className="muted small">{t('marking.set.lateness')}</p>
    </>
  );
}
