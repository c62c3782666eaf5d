import type { ReactNode } from 'react';
import type { Next } from '../../../tournament/next.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { Board } from '../board/board.tsx';
import { Heading, Podium } from '../heading.tsx';
import { Stage } from '../stage.tsx';
import { useStage } from '../use-stage.ts';
import { nameIn } from '../wording.ts';
import { BotLines } from './bot-lines.tsx';
import { EventRules } from './event-rules.tsx';
import { tellNext } from './tell-next.ts';

interface Props {
  readonly view: TournamentView;
  readonly token: string;
  readonly entrant: string;
  readonly next: Next;
}

export function EntrantPage({ view, token, entrant, next }: Props): ReactNode {
  const live = next.step === 'play' ? next.match : undefined;
  const { shown, show } = useStage(live);
  const [headline, detail] = tellNext(view, entrant, next);

  if (shown) {
    const done = shown !== live;
    return (
      <Stage
        match={shown}
        tokens={[token]}
        done={done}
        back={done ? (live ? 'Play the next game' : 'See the tournament') : 'Tournament'}
        onBack={() => show(done ? live : undefined)}
      >
        <strong>{headline}</strong>
        <p className="small">{detail}</p>
      </Stage>
    );
  }
  return (
    <div className="stack">
      <Heading view={view} />
      <section className="card callout stack tight" aria-label="What is next">
        <p className="muted">
          Playing as{' '}
          <strong>
            <bdi>{nameIn(view, entrant)}</bdi>
          </strong>
        </p>
        <div className="stack tight" role="status">
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        {live && (
          <button type="button" className="button primary large" onClick={() => show(live)}>
            Go to your game
          </button>
        )}
      </section>
      <Podium view={view} />
      {next.step !== 'nothing' && (
        <div className="stack tight">
          <details className="card fold" open={view.state === 'open'}>
            <summary>The rules</summary>
            <EventRules view={view} />
          </details>
          <BotLines path={`/t/${view.id}#token=${token}`} />
        </div>
      )}
      <Board view={view} />
    </div>
  );
}
