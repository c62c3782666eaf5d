import { Trophy } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { other } from '../../../core/seat.ts';
import { t } from '../../language/speaker.ts';
import { usePageKind } from '../../tournament/use-page-kind.ts';
import { Loading } from '../../ui/loading.tsx';
import { Alert } from '../../ui/notice.tsx';
import { useTitle } from '../../ui/use-title.ts';
import { PythonProgress } from '../../workshop/python-progress.tsx';
import { afterDuel, type Contender, drawLots, GAMES_PER_DUEL, useDuel } from './knockout.ts';
import { type AtTask, OpenedTask } from './opened-task.tsx';
import { Replay } from './replay.tsx';
import { tellTrouble } from './trouble.ts';
import { workOf } from './use-work.ts';

const RESULT_MS = 3000;

export default function ContestPage(): ReactNode {
  return <OpenedTask>{(atTask) => <Contest {...atTask} />}</OpenedTask>;
}

/** A knockout of the latest hand-ins, for the projector. Nothing of it is stored. */
function Contest(atTask: AtTask): ReactNode {
  const { view, task } = atTask;
  usePageKind('projector');
  useTitle(task.name);
  const [line, setLine] = useState<readonly Contender[]>();
  const field = task.handIns.flatMap((handIn) => {
    const member = view.members.find(({ id }) => id === handIn.member);
    return member ? { ...handIn, label: member.label } : [];
  });
  const isOn = line !== undefined && line.length > 1;
  const isIn = ({ member }: Contender): boolean =>
    !line || line.some((each) => each.member === member);
  return (
    <div className="contest">
      {isOn ? (
        <Duel key={line.length} {...atTask} line={line} onNext={setLine} />
      ) : (
        <div className="card stack contest-stage">
          {line && <Trophy />}
          <h1>
            {line ? (
              t('marking.contest.champion', { name: line[0]!.label })
            ) : (
              <bdi>{task.name}</bdi>
            )}
          </h1>
          <p>{t('marking.contest.about', { games: GAMES_PER_DUEL })}</p>
          <button
            type="button"
            className="button primary large"
            disabled={field.length < 2}
            onClick={() => setLine(drawLots(field))}
          >
            {t(line ? 'marking.contest.againButton' : 'marking.contest.startButton')}
          </button>
        </div>
      )}
      <section className="card stack tight" aria-labelledby="still-in">
        <h2 id="still-in">{t('marking.contest.stillIn', { count: (line ?? field).length })}</h2>
        <ul className="plain-list contest-field">
          {field.filter(isIn).map(({ member, label }) => (
            <li key={member}>
              <bdi>{label}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

interface DuelProps extends AtTask {
  readonly line: readonly Contender[];
  onNext(line: readonly Contender[]): void;
}

function Duel({ line, onNext, ...atTask }: DuelProps): ReactNode {
  // The task is fetched again every few seconds, which must not begin the duel again.
  const [{ work, task }] = useState({ work: workOf(atTask), task: atTask.task });
  const { duel, error } = useDuel(work, task, line);
  const [paused, setPaused] = useState(false);
  const [isShown, setShown] = useState(false);
  const next = (): void => duel && onNext(afterDuel(line, duel));
  const goOn = useEffectEvent(next);
  useEffect(() => {
    if (!isShown || paused) return undefined;
    const timer = setTimeout(goOn, RESULT_MS);
    return () => clearTimeout(timer);
  }, [isShown, paused]);
  return (
    <div className="stack tight">
      <div className="contest-top">
        <h1 aria-live="polite">
          {duel && isShown
            ? t('marking.contest.result', {
                name: line[duel.winner]!.label,
                won: duel.wins[duel.winner],
                lost: duel.wins[other(duel.winner)],
              })
            : t('marking.contest.duel', { one: line[0]!.label, another: line[1]!.label })}
        </h1>
        <div className="row">
          <button
            type="button"
            className="button"
            aria-pressed={paused}
            onClick={() => setPaused(!paused)}
          >
            {t('marking.contest.pauseButton')}
          </button>
          <button
            type="button"
            className="button"
            aria-disabled={!duel && !error}
            onClick={() => (error ? onNext([...line]) : isShown ? next() : duel && setShown(true))}
          >
            {t(error ? 'marking.contest.retryButton' : 'marking.contest.skipButton')}
          </button>
        </div>
      </div>
      <Alert>{error ? tellTrouble(error) : undefined}</Alert>
      {duel ? (
        <Replay game={duel.game} paused={paused} skipped={isShown} onEnd={() => setShown(true)} />
      ) : (
        !error && (
          <PythonProgress>
            <Loading />
          </PythonProgress>
        )
      )}
    </div>
  );
}
