import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Seat } from '../../core/seat.ts';
import type { Habit } from '../../wire/league.ts';
import { t } from '../language/speaker.ts';
import { tellBand, tellDoubt, tellHabit, tellScore } from '../league/wording.ts';
import { Alert } from '../ui/notice.tsx';
import { FaultReport } from './fault-report.tsx';
import { RUNG_GAMES, type Rung } from './game-workshop.ts';
import type { Duel, Marked, PlayedGame } from './marking.ts';
import { PythonProgress } from './python-progress.tsx';
import type { Run } from './use-run.ts';
import { tellCannotRun } from './wording.ts';

/** What a run has shown so far. */
export function Outcome({ run }: { readonly run: Run }): ReactNode {
  const { bot, rung, progress, firstFaulty, marked, duel, failure } = run;
  const games = (marked ?? duel)?.games;
  const faults = games?.filter(({ fault }) => fault).length;
  const seat = rung ? 1 : 0;
  const habits = marked?.habits ?? duel?.habits[seat];
  return (
    <>
      {progress && (
        <PythonProgress>
          <label className="workshop-progress">
            {progress.played === 0 ? t('workshop.starting') : t('workshop.playing', progress)}
            <progress value={progress.played || undefined} max={progress.games} />
          </label>
        </PythonProgress>
      )}
      <Alert>{failure !== undefined && tellCannotRun(failure)}</Alert>
      {firstFaulty?.fault && (
        <FaultReport fault={firstFaulty.fault} source={bot.source}>
          {games && (
            <p className="muted">
              {t('workshop.fault.howOften', { count: faults!, games: games.length })}
            </p>
          )}
          <WatchLink game={firstFaulty.number} seat={seat}>
            {t('workshop.fault.watch')}
          </WatchLink>
        </FaultReport>
      )}
      <div role="status" className="workshop-status">
        {marked && <Figures marked={marked} />}
        {duel && <Score duel={duel} rung={rung!} />}
      </div>
      {habits && habits.length > 0 && <Habits habits={habits} seat={seat} />}
      {games && <Games games={games} seat={seat} showsShots={marked?.scale.measure === 'shots'} />}
    </>
  );
}

function Figures({ marked: { mark, scale } }: { readonly marked: Marked }): ReactNode {
  const tell = (mean: number): string => tellScore(mean, scale);
  const figures = [
    [t(`league.entry.score.${scale.measure}`), tell(mark.mean), tellDoubt(mark.interval, tell)],
    [t('league.column.mark'), mark.points, tellDoubt(mark.pointsInterval)],
    [t('league.column.band'), tellBand(mark.band.name)],
  ];
  return (
    <div className="card stack tight">
      <dl className="workshop-figures">
        {figures.map(([label, figure, doubt]) => (
          <div key={label}>
            <dt className="eyebrow">{label}</dt>
            <dd>{figure}</dd>
            {doubt && <dd className="muted small">{doubt}</dd>}
          </div>
        ))}
      </dl>
      <p>
        <strong>{t('league.entry.tryNext')}</strong> {t(`league.advice.${mark.band.next}`)}
      </p>
    </div>
  );
}

function Score({ duel, rung }: { readonly duel: Duel; readonly rung: Rung }): ReactNode {
  const values = { count: duel.wins[1], games: RUNG_GAMES, needed: rung.winsNeeded };
  const isBeaten = values.count >= values.needed;
  return (
    <div className="card stack tight">
      <h2>
        {isBeaten && <PartyPopper />} {t(rung.title)}
      </h2>
      <p>{t(isBeaten ? 'workshop.ladder.won' : 'workshop.ladder.lost', values)}</p>
    </div>
  );
}

function Habits({
  habits,
  seat,
}: {
  readonly habits: readonly Habit[];
  readonly seat: Seat;
}): ReactNode {
  return (
    <section className="card stack tight">
      <h2>{t('league.entry.habitsTitle')}</h2>
      <ul className="plain-list stack tight">
        {habits.map(({ habit, count, example }) => {
          const { sentence, advice } = tellHabit(habit);
          return (
            <li key={habit}>
              {sentence} <strong className="badge">{t('league.entry.howOften', { count })}</strong>{' '}
              <WatchLink
                {...example}
                seat={seat}
                label={t('league.entry.exampleLabel', { sentence })}
              >
                {t('league.entry.exampleLink')}
              </WatchLink>
              <p className="muted">{advice}</p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

interface GamesProps {
  readonly games: readonly PlayedGame[];
  readonly seat: Seat;
  readonly showsShots: boolean;
}

function Games({ games, seat, showsShots }: GamesProps): ReactNode {
  return (
    <details className="card">
      <summary>{t('workshop.games.title')}</summary>
      <ol className="plain-list workshop-games">
        {games.map(({ number, score, winner, fault }) => {
          const result = fault ? 'fault' : showsShots ? 'shots' : winner === seat ? 'won' : 'lost';
          return (
            <li key={number} data-result={result}>
              <WatchLink game={number} seat={seat}>
                {t(`workshop.games.${result}`, { number, count: score ?? 0 })}
              </WatchLink>
            </li>
          );
        })}
      </ol>
    </details>
  );
}

interface WatchProps {
  readonly game: number;
  readonly seat: Seat;
  readonly ply?: number;
  readonly label?: string;
  readonly children: ReactNode;
}

function WatchLink({ game, seat, ply, label, children }: WatchProps): ReactNode {
  const query = new URLSearchParams(useSearchParams()[0]);
  for (const [name, value] of Object.entries({ watch: game, seat, move: ply })) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  return (
    <Link to={`?${query}`} aria-label={label}>
      {children}
    </Link>
  );
}
