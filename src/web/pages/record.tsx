import './record.css';
import { type ReactNode, useState } from 'react';
import { titleOfPreset } from '../../games/wording.ts';
import { LEVELS } from '../../match/log.ts';
import { screensOf } from '../games/screens.ts';
import { speaker, t } from '../language/speaker.ts';
import { type GameResult, results } from '../storage/record.ts';
import { useStored } from '../storage/stored.ts';
import { SelectField } from '../ui/fields.tsx';

const MOST_CHARTED = 30;
const [WIDTH, HEIGHT, MARGIN, AXIS] = [320, 120, 10, 34];

export function YourRecord(): ReactNode {
  const all = useStored(results);
  const scored = all.filter(({ score }) => score !== undefined);
  if (scored.length === 0 && !all.some(({ level }) => level)) return null;
  return (
    <section className="card stack tight" aria-label={t('record.title')}>
      <h2>{t('record.title')}</h2>
      <div className="record">
        <ByLevel all={all} />
        {scored.length > 0 && <Scores scored={scored} />}
      </div>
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
  const charted = scored.filter((result) => rulesKey(result) === chosen).slice(-MOST_CHARTED);
  const scores = charted.map(({ score }) => score!);
  const label = t(screensOf(charted[0]!).score!.label);
  const [best, worst] = [Math.min(...scores), Math.max(...scores)];
  const latest = scores.at(-1)!;
  const share = (part: number, whole: number): number => (whole === 0 ? 0.5 : part / whole);
  const x = (index: number): number =>
    AXIS + MARGIN + (WIDTH - AXIS - 2 * MARGIN) * share(index, scores.length - 1);
  const y = (score: number): number =>
    MARGIN + (HEIGHT - 2 * MARGIN) * share(worst - score, worst - best);

  return (
    <figure className="stack tight">
      <p className="eyebrow">{label}</p>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={t('record.chartLabel', { label, scores: scores.join(', ') })}
      >
        {[...new Set([best, worst])].map((score) => (
          <g key={score}>
            <path d={`M${AXIS} ${y(score)}H${WIDTH}`} />
            <text x={AXIS - 6} y={y(score) + 4} textAnchor="end">
              {score}
            </text>
          </g>
        ))}
        <polyline points={scores.map((score, index) => `${x(index)},${y(score)}`).join(' ')} />
        {charted.map(({ id, score }, index) => (
          <circle key={id} cx={x(index)} cy={y(score!)} r="3.5" data-best={score === best} />
        ))}
      </svg>
      {titles.size > 1 && (
        <SelectField
          label={t('record.rulesLabel')}
          value={chosen}
          options={[...titles]}
          onChange={setChosen}
        />
      )}
      <figcaption className="muted small">
        {titles.size === 1
          ? t('record.captionWithRules', { rules: titles.get(chosen)!, best, latest })
          : t('record.caption', { best, latest })}
      </figcaption>
    </figure>
  );
}
