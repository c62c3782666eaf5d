import './record.css';
import { type ReactNode, useState } from 'react';
import { titleOfPreset } from '../../games/wording.ts';
import { LEVELS } from '../../match/log.ts';
import { screensOf } from '../games/screens.ts';
import { tenths } from '../language/figures.ts';
import { speaker, t } from '../language/speaker.ts';
import { results } from '../storage/record.ts';
import { useStored } from '../storage/stored.ts';
import { SelectField } from '../ui/fields.tsx';
import { type GameResult, progressOf } from './results.ts';
import { Trend } from './trend.tsx';

const MOST_CHARTED = 30;

export function YourRecord(): ReactNode {
  const all = useStored(results);
  const scored = all.filter(({ score, lost }) => (score ?? lost ?? null) !== null);
  const hasAided = all.some(({ aided }) => aided);
  if (scored.length === 0 && !hasAided && !all.some(({ level }) => level)) return null;
  return (
    <section className="card stack tight" aria-label={t('record.title')}>
      <h2>{t('record.title')}</h2>
      <div className="record">
        <ByLevel all={all} />
        {scored.length > 0 && <Scores scored={scored} />}
      </div>
      {hasAided && <p className="muted small">{t('progress.aidedLeftOut')}</p>}
    </section>
  );
}

function ByLevel({ all }: { readonly all: readonly GameResult[] }): ReactNode {
  return (
    <table>
      <thead>
        <tr className="eyebrow">
          <th scope="col">{t('record.computerColumn')}</th>
          <th scope="col">{t('record.wonColumn')}</th>
          <th scope="col">{t('record.lostColumn')}</th>
        </tr>
      </thead>
      <tbody>
        {LEVELS.map((level) => {
          const played = all.filter((result) => result.level === level);
          const wins = played.filter(({ won }) => won).length;
          return (
            <tr key={level}>
              <th scope="row">{t(`shell.level.${level}`)}</th>
              <td>{wins}</td>
              <td>{played.length - wins}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The same for results whose scores can be compared. */
function rulesKey({ game, preset, scale }: GameResult): string {
  return `${game} ${preset} ${scale}`;
}

function tellRules(result: GameResult): string {
  const { game, preset, scale = [] } = result;
  return `${titleOfPreset(speaker, game, preset)} (${screensOf(result).score?.tellScale(scale)})`;
}

function Scores({ scored }: { readonly scored: readonly GameResult[] }): ReactNode {
  const titles = new Map(
    scored.toReversed().map((result) => [rulesKey(result), tellRules(result)]),
  );
  const [chosen, setChosen] = useState(rulesKey(scored.at(-1)!));
  const alike = scored.filter((result) => rulesKey(result) === chosen);
  const scores = alike.flatMap(({ id, score: value }) =>
    value === undefined ? [] : { id, value },
  );
  const losses = alike.flatMap(({ id, lost }) =>
    typeof lost === 'number' ? { id, value: lost } : [],
  );
  const { shotsLost } = progressOf(alike);
  const figures = {
    best: Math.min(...scores.map(({ value }) => value)),
    latest: scores.at(-1)?.value ?? 0,
  };
  return (
    <>
      {shotsLost !== null && (
        <Trend
          label={t('progress.lostLabel')}
          points={losses.slice(-MOST_CHARTED)}
          caption={t('progress.lostCaption', { cost: tenths(shotsLost) })}
        />
      )}
      {scores.length > 0 && (
        <Trend
          label={t(screensOf(alike[0]!).score!.label)}
          points={scores.slice(-MOST_CHARTED)}
          caption={
            titles.size === 1
              ? t('record.captionWithRules', { rules: titles.get(chosen)!, ...figures })
              : t('record.caption', figures)
          }
        />
      )}
      {titles.size > 1 && (
        <SelectField
          label={t('record.rulesLabel')}
          value={chosen}
          options={[...titles]}
          onChange={setChosen}
        />
      )}
    </>
  );
}
