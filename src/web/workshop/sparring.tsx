import '../match/match.css';
import { type ReactNode, useEffect, useState } from 'react';
import { LocalHandle } from '../../client/local-handle.ts';
import type { MatchState } from '../../client/match-handle.ts';
import { randomToken } from '../../client/random-token.ts';
import { loadMatch } from '../../client/saved-match.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import type { Move, Variant } from '../../games/catalog.ts';
import type { BotSource } from '../../kit/source.ts';
import { DEFAULT_NAMES } from '../../match/default-names.ts';
import { playMove } from '../../match/referee.ts';
import { viewMatch } from '../../match/view.ts';
import { SAME_LAYOUT } from '../../series/bot.ts';
import { t } from '../language/speaker.ts';
import { MatchBanner } from '../match/match-banner.tsx';
import { OpenedMatch } from '../match/opened-match.tsx';
import { Scene, sceneOf } from '../match/scene.tsx';
import { storyOf, useCommentary } from '../match/use-commentary.ts';
import { usePlay } from '../match/use-play.ts';
import { Output } from '../review/bot-output.tsx';
import { forgetStored } from '../storage/stored.ts';
import { Loading } from '../ui/loading.tsx';
import { Alert } from '../ui/notice.tsx';
import { useTitle } from '../ui/use-title.ts';
import { FaultReport } from './fault-report.tsx';
import { type BotFault, IsolatedBot } from './isolation/isolated-bot.ts';
import { PythonProgress } from './python-progress.tsx';
import { tellCannotRun } from './wording.ts';

interface Props {
  readonly bot: BotSource;
  readonly variant: Variant;
  readonly back: ReactNode;
}

/** What the bot last printed, or why it cannot go on. */
interface Said {
  readonly printed?: string | undefined;
  readonly fault?: BotFault;
  readonly failure?: unknown;
}

/** A person against their own bot. The game is not kept. */
export function Sparring(props: Props): ReactNode {
  const [round, setRound] = useState(0);
  return <Round key={round} {...props} onAgain={() => setRound(round + 1)} />;
}

function Round({ bot, variant, back, onAgain }: Props & { onAgain(): void }): ReactNode {
  const [first] = useState({ bot, variant });
  const [handle, setHandle] = useState<LocalHandle>();
  const [said, setSaid] = useState<Said>({});
  useEffect(() => {
    const player = new IsolatedBot(first.bot);
    const made = handleAgainst(player, first.variant, setSaid);
    setHandle(made);
    return () => {
      void player.stop();
      forgetStored(made.id);
    };
  }, [first]);
  if (!handle) return <Loading />;
  const again = (
    <button type="button" className="button primary" onClick={onAgain}>
      {t('workshop.sparring.again')}
    </button>
  );
  return (
    <div className="stack">
      <div className="row">{back}</div>
      <PythonProgress />
      <Alert>{said.failure !== undefined && tellCannotRun(said.failure)}</Alert>
      {said.fault ? (
        <>
          <h1>{t('workshop.sparring.title')}</h1>
          <FaultReport fault={said.fault} source={first.bot.source} />
        </>
      ) : (
        <OpenedMatch handle={handle}>
          {(state) => <Table handle={handle} state={state} again={again} />}
        </OpenedMatch>
      )}
      {said.printed !== undefined && (
        <Output label={t('workshop.fault.printed')} text={said.printed} />
      )}
    </div>
  );
}

interface TableProps {
  readonly handle: LocalHandle;
  readonly state: MatchState;
  readonly again: ReactNode;
}

function Table({ handle, state, again }: TableProps): ReactNode {
  const play = usePlay(handle, state);
  const { present, history, viewpoint, headline } = play;
  const log = useCommentary(handle.id, storyOf(present, history.moves, viewpoint.you), headline);
  useTitle(headline);
  return (
    <div className="match workshop-sparring" data-scene={sceneOf(play)}>
      <div className="match-top">
        <MatchBanner play={play}>{again}</MatchBanner>
      </div>
      <div className="match-main stack">
        <Scene play={play} />
      </div>
      {log}
    </div>
  );
}

/** The bot sits where the computer would. */
function handleAgainst(
  bot: IsolatedBot,
  variant: Variant,
  tell: (said: Said) => void,
): LocalHandle {
  let asked: { made: number; move: Promise<Move> } | undefined;

  async function move(): Promise<Move> {
    const match = unwrap(loadMatch(handle.save()));
    const turn = viewMatch(match, 1);
    const answer = await bot.ask(turn).catch((failure: unknown) => {
      tell({ failure });
      throw failure;
    });
    let fault = answer as BotFault;
    if ('move' in answer) {
      tell({ printed: answer.stderr });
      const tried = playMove(match, { seat: 1, at: 0 }, answer.move, seeded(randomToken()));
      if (tried.ok || tried.code === SAME_LAYOUT) return answer.move;
      fault = await bot.refused(turn, answer.move, tried);
    }
    tell({ fault });
    throw new Error(fault.reason);
  }

  const handle: LocalHandle = LocalHandle.create(
    {
      variant,
      players: [{ name: DEFAULT_NAMES.captain }, { name: t('workshop.yourBot'), computer: 'easy' }],
      rewind: false,
      labels: 'latin',
    },
    {
      // A handle asks again whenever the match changes, as when the person places a fleet meanwhile.
      think() {
        const made = handle.state().seen[0]!.moves.filter(({ seat }) => seat === 1).length;
        if (asked?.made !== made) asked = { made, move: move() };
        return asked.move;
      },
    },
  );
  return handle;
}
