import { Upload } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { type Refusal, type Result, refuseInApp } from '../../../../core/result.ts';
import { SEATS, type Seat } from '../../../../core/seat.ts';
import { t } from '../../../language/speaker.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { type Confirmation, useConfirm } from '../../../ui/dialog.tsx';
import { CheckField, ChoiceField } from '../../../ui/fields.tsx';
import { Alert } from '../../../ui/notice.tsx';
import { changeSetup, type Options, type Setup, SIZES, STANDARD, withFleetFile } from './setup.ts';

const MAX_FILE_BYTES = 10_000;

const SWITCHES = ['allCells', 'drawStart', 'refuseRepeats', 'ownShips'] as const;

function interruption(): Confirmation {
  return {
    title: t('parallaxPage.interrupt.title'),
    detail: t('parallaxPage.interrupt.detail'),
    yes: t('parallaxPage.interrupt.yes'),
    no: t('parallaxPage.interrupt.no'),
  };
}

interface Refused {
  readonly refusal: Refusal;
  /** The name of the file, if one was being loaded. */
  readonly file: string | undefined;
  readonly setup: Setup;
}

/** A fleet's file has the API's names for cells, so its faults are told by those. */
function tellRefused({ refusal, file }: Refused): string {
  const failure =
    file === undefined ? t('parallaxPage.optionUnfit') : t('parallaxPage.fileNotLoaded', { file });
  return `${failure} ${tellFailure(refusal)}`;
}

interface Props {
  readonly setup: Setup;
  /** True while a new game would interrupt one. */
  readonly underWay: boolean;
  readonly goingBack: boolean;
  onGoingBack(allowed: boolean): void;
  onNewGame(setup: Setup): void;
}

export function Settings({ setup, underWay, goingBack, onGoingBack, onNewGame }: Props): ReactNode {
  const [refused, setRefused] = useState<Refused>();
  const [confirmation, confirm] = useConfirm();

  function begin(next: Result<Setup>, file?: string): void {
    if (next.ok) onNewGame(next.value);
    else setRefused({ refusal: next, file, setup });
  }

  const change = (options: Partial<Options>): void =>
    begin(changeSetup(setup, { options: { ...setup.options, ...options } }));

  async function changeFleets(next: Result<Setup>, file?: string): Promise<void> {
    if (!next.ok || !underWay || (await confirm(interruption()))) begin(next, file);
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
    await changeFleets(read, file.name);
  }

  return (
    <section className="card stack tight" aria-label={t('parallaxPage.options')}>
      <h2 className="eyebrow">{t('parallaxPage.options')}</h2>
      <div>
        {SWITCHES.map((option) => (
          <CheckField
            key={option}
            label={t(`parallaxPage.option.${option}`)}
            value={setup.options[option]}
            onChange={(on) => change({ [option]: on })}
          />
        ))}
        <CheckField
          label={t('parallaxPage.option.goingBack')}
          value={goingBack}
          onChange={onGoingBack}
        />
      </div>
      <ChoiceField
        label={t('parallaxPage.boardSize')}
        value={setup.options.size}
        options={SIZES.map((size) => [size, `${size}×${size}`])}
        hint={t('parallaxPage.boardSizeHint')}
        onChange={(size) => change({ size })}
      />
      {SEATS.map((seat) => (
        <label key={seat} className="button">
          <Upload /> {t('parallaxPage.loadFleet', { player: seat + 1 })}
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
          onClick={() => changeFleets(changeSetup(setup, { fleets: STANDARD.fleets }))}
        >
          {t('parallaxPage.standardFleetsButton')}
        </button>
      )}
      <Alert reveal>{refused?.setup === setup && tellRefused(refused)}</Alert>
      {confirmation}
    </section>
  );
}
