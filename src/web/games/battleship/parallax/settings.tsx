import { Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { type Result, refuse } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import { CheckField, ChoiceField } from '../../../ui/fields.tsx';
import { Alert } from '../../../ui/notice.tsx';
import { newGame, type Options, type Parallax, SIZES, STANDARD, withFleetFile } from './game.ts';

const MAX_FILE_BYTES = 10_000;

const SWITCHES = [
  ['allCells', 'All cells must be hit to sink a ship'],
  ['drawStart', 'Draw who starts'],
  ['refuseRepeats', 'Refuse repeated attacks'],
  ['ownShips', 'Players place their own ships'],
] as const;

interface Props {
  readonly game: Parallax;
  readonly goingBack: boolean;
  onGoingBack(allowed: boolean): void;
  onNewGame(game: Parallax): void;
}

export function Settings({ game, goingBack, onGoingBack, onNewGame }: Props): ReactNode {
  const [refusal, setRefusal] = useState<string>();

  function begin(next: Result<Parallax>, failure: string): void {
    setRefusal(next.ok ? undefined : `${failure} ${next.detail}`);
    if (next.ok) onNewGame(next.value);
  }

  const change = (options: Partial<Options>): void =>
    begin(
      newGame(game, { options: { ...game.options, ...options } }),
      'A loaded fleet does not suit that option.',
    );

  async function load(seat: Seat, { target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const read =
      file.size > MAX_FILE_BYTES
        ? refuse('too-large', 'It is far too large to be a fleet.')
        : withFleetFile(game, seat, await file.text());
    begin(read, `${file.name} was not loaded.`);
    // Otherwise choosing the same file again, once corrected, would not be noticed.
    target.value = '';
  }

  return (
    <section className="card stack tight" aria-label="Options">
      <h2 className="eyebrow">Options</h2>
      <div>
        {SWITCHES.map(([option, label]) => (
          <CheckField
            key={option}
            label={label}
            value={game.options[option]}
            onChange={(on) => change({ [option]: on })}
          />
        ))}
        <CheckField label="Go back to any move" value={goingBack} onChange={onGoingBack} />
      </div>
      <ChoiceField
        label="Board size"
        value={game.options.size}
        options={SIZES.map((size) => [size, `${size}×${size}`])}
        hint="Changing a rule starts a new game."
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
      {JSON.stringify(game.fleets) !== JSON.stringify(STANDARD.fleets) && (
        <button
          type="button"
          className="button"
          onClick={() => begin(newGame(game, { fleets: STANDARD.fleets }), '')}
        >
          Use the standard fleets
        </button>
      )}
      <Alert>{refusal}</Alert>
    </section>
  );
}
