import { Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { type Result, refuseInApp } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { type Confirmation, useConfirm } from '../../../ui/dialog.tsx';
import { CheckField, ChoiceField } from '../../../ui/fields.tsx';
import { Alert } from '../../../ui/notice.tsx';
import { changeSetup, type Options, type Setup, SIZES, STANDARD, withFleetFile } from './setup.ts';

const MAX_FILE_BYTES = 10_000;

const INTERRUPT: Confirmation = {
  title: 'Start a new game?',
  detail: 'Other fleets need a new game. The one under way stays in Games.',
  yes: 'Start a new game',
  no: 'Keep playing',
};

const SWITCHES = [
  ['allCells', 'All cells must be hit to sink a ship'],
  ['drawStart', 'Draw who starts'],
  ['refuseRepeats', 'Refuse repeated attacks'],
  ['ownShips', 'Players place their own ships'],
] as const;

interface Props {
  readonly setup: Setup;
  /** True while a new game would interrupt one. */
  readonly underWay: boolean;
  readonly goingBack: boolean;
  onGoingBack(allowed: boolean): void;
  onNewGame(setup: Setup): void;
}

export function Settings({ setup, underWay, goingBack, onGoingBack, onNewGame }: Props): ReactNode {
  const [refused, setRefused] = useState<{ sentence: string; setup: Setup }>();
  const [confirmation, confirm] = useConfirm();

  function begin(next: Result<Setup>, failure: string): void {
    if (next.ok) onNewGame(next.value);
    else setRefused({ sentence: `${failure} ${tellFailure(next)}`, setup });
  }

  const change = (options: Partial<Options>): void =>
    begin(
      changeSetup(setup, { options: { ...setup.options, ...options } }),
      'A loaded fleet does not suit that option.',
    );

  async function changeFleets(next: Result<Setup>, failure: string): Promise<void> {
    if (!next.ok || !underWay || (await confirm(INTERRUPT))) begin(next, failure);
  }

  async function load(seat: Seat, { target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const read =
      file.size > MAX_FILE_BYTES
        ? refuseInApp('not-a-fleet', { cause: 'too-large' })
        : withFleetFile(setup, seat, await file.text());
    // Otherwise choosing the same file again, once corrected, would not be noticed.
    target.value = '';
    await changeFleets(read, `${file.name} was not loaded.`);
  }

  return (
    <section className="card stack tight" aria-label="Options">
      <h2 className="eyebrow">Options</h2>
      <div>
        {SWITCHES.map(([option, label]) => (
          <CheckField
            key={option}
            label={label}
            value={setup.options[option]}
            onChange={(on) => change({ [option]: on })}
          />
        ))}
        <CheckField label="Go back to any move" value={goingBack} onChange={onGoingBack} />
      </div>
      <ChoiceField
        label="Board size"
        value={setup.options.size}
        options={SIZES.map((size) => [size, `${size}×${size}`])}
        hint="Changing a rule starts a new game. The last one stays in Games."
        onChange={(size) => change({ size })}
      />
      {SEATS.map((seat) => (
        <label key={seat} className="button">
          <Upload /> Load Player {seat + 1}’s fleet
          <input
            className="visually-hidden"
            type="file"
            accept=".json,application/json"
            onChange={(event) => load(seat, event)}
          />
        </label>
      ))}
      {JSON.stringify(setup.fleets) !== JSON.stringify(STANDARD.fleets) && (
        <button
          type="button"
          className="button"
          onClick={() => changeFleets(changeSetup(setup, { fleets: STANDARD.fleets }), '')}
        >
          Use the standard fleets
        </button>
      )}
      <Alert reveal>{refused?.setup === setup && refused.sentence}</Alert>
      {confirmation}
    </section>
  );
}
