import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { farewell } from '../../bots/outcome.ts';
import { type Link, looksLikeLink, parseLink } from '../../bots/remote/link.ts';
import { Session, WAIT_SECONDS } from '../../bots/remote/session.ts';
import { LiveSocket } from '../../client/live-socket.ts';
import { LocalHandle } from '../../client/local-handle.ts';
import { RemoteHandle } from '../../client/remote-handle.ts';
import type { NewLocalMatch } from '../../client/saved-match.ts';
import { chooseMove } from '../../computer/choose-move.ts';
import { readName } from '../../core/names.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { chooseVariant, isPlacing, type Move } from '../../games/catalog.ts';
import { gameTitle } from '../../games/wording.ts';
import type { Question } from '../../match/computer-seat.ts';
import type { Level } from '../../match/log.ts';
import { english } from '../../messages/english.ts';
import { printable } from '../../system/printable.ts';
import { type Exit, MatchLoop } from './match-loop.ts';
import { Terminal } from './terminal.ts';

export interface PlayOptions {
  readonly computer?: Level;
  readonly twoPlayers?: boolean;
  readonly rule?: object;
  readonly first?: 'me' | 'them';
  readonly seed?: string;
  readonly name?: string;
}

/** Lets a person see one move before the next is made. */
const COMPUTER_PAUSE_MS = 500;

export function play(presetOrLink: string, options: PlayOptions): Promise<void> {
  return looksLikeLink(presetOrLink)
    ? playAt(parseLink(presetOrLink), options)
    : playHere(presetOrLink, options);
}

async function playHere(preset: string, options: PlayOptions): Promise<void> {
  const { computer = 'hard', twoPlayers, rule } = options;
  const name = unwrap(readName(options.name ?? 'Player 1'));
  const variant = unwrap(chooseVariant(preset, rule));
  const title = gameTitle(english, variant.game) + (preset === variant.game ? '' : `: ${preset}`);
  const base = options.seed ?? randomUUID();
  let wish: NewLocalMatch = {
    variant,
    players: [{ name }, twoPlayers ? {} : { computer }],
    first: options.first && (options.first === 'me' ? 0 : 1),
  };

  const terminal = new Terminal();
  async function think({ turn, ...how }: Question, signal: AbortSignal): Promise<Move> {
    await sleep(terminal.interactive && !isPlacing(turn) ? COMPUTER_PAUSE_MS : 0, null, { signal });
    return chooseMove(turn, how);
  }

  let exit: Exit = 'again';
  for (let round = 1; exit === 'again'; round++) {
    const seed = `${base} ${round}`;
    const handle = LocalHandle.create(
      { ...wish, seed },
      // Two people look at one screen, so it shows what a spectator would see.
      twoPlayers ? { viewers: ['spectator'] } : { think },
    );
    const mode = twoPlayers ? 'shared' : 'computer';
    const random = seeded(seed, 'suggestions');
    exit = await new MatchLoop(handle, { terminal, mode, title, random }).run();
    wish = handle.sequel();
  }
  terminal.close();
  if (exit === 'left') console.log('You left the game unfinished.');
}

async function playAt(link: Link, { name, ...local }: PlayOptions): Promise<void> {
  if (Object.keys(local).length > 0) {
    throw new Error('A link brings its own rules and opponent: only --name goes with it.');
  }
  if (link.kind === 'tournament' && !link.token && !link.invite) {
    throw new Error('To play in a tournament, use a link with #token=… or #invite=….');
  }
  const login = process.env.USER || process.env.USERNAME || 'Guest';
  const session = await Session.open(link, name ?? login, console.error);
  const url = link.server;
  const live = new LiveSocket({ url, WebSocket });
  const tokens = session.token === undefined ? [] : [session.token];

  let exit: Exit = 'over';
  let terminal: Terminal | undefined;
  for await (const id of link.kind === 'match' ? [link.id] : matchesOwed(session, link.id)) {
    // A handle would wait for ever on a mistyped address.
    await session.match(id);
    terminal ??= new Terminal();
    const handle = new RemoteHandle({ url, live, id, tokens });
    const random = seeded(randomUUID());
    exit = await new MatchLoop(handle, { terminal, mode: 'remote', random }).run();
    terminal.leaveScreen();
    if (exit === 'left') break;
  }
  terminal?.close();
  if (exit === 'left') console.log('The match goes on. The same command brings you back.');
}

/** Each of an entrant's matches, as its first turn comes up. */
async function* matchesOwed(session: Session, id: string): AsyncGenerator<string> {
  for (let waiting = false; ; ) {
    const { turns, done } = await session.turns(waiting ? WAIT_SECONDS : 0);
    if (turns[0]) {
      yield turns[0].id;
    } else {
      const tournament = await session.tournament(id);
      const { you } = tournament;
      if (done || (you?.role === 'entrant' && you.next.step === 'nothing')) {
        console.log(farewell(tournament));
        return;
      }
      if (!waiting) console.log(`${printable(tournament.name)}: waiting for your next turn…`);
    }
    waiting = turns.length === 0;
  }
}
