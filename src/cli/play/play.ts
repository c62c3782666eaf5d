import { randomUUID } from 'node:crypto';
import { farewell } from '../../bots/outcome.ts';
import { type Link, looksLikeLink, parseLink } from '../../bots/remote/link.ts';
import { Session, WAIT_SECONDS } from '../../bots/remote/session.ts';
import { seeded } from '../../core/random.ts';
import { unwrap } from '../../core/result.ts';
import { other, type Seat } from '../../core/seat.ts';
import { chooseVariant } from '../../games/catalog.ts';
import { LocalMatch } from '../../match/local-match.ts';
import type { Level } from '../../match/log.ts';
import { printable } from '../../system/printable.ts';
import { LocalTable } from './local-table.ts';
import { RemoteTable } from './remote-table.ts';
import { type Departure, Sitting } from './sitting.ts';
import { Terminal } from './terminal.ts';

export interface PlayOptions {
  readonly computer?: Level;
  readonly twoPlayers?: boolean;
  readonly rule?: object;
  readonly first?: 'me' | 'them';
  readonly seed?: string;
  readonly name?: string;
}

const COMPUTER_PAUSE_MS = 500;

export function play(presetOrLink: string, options: PlayOptions): Promise<void> {
  return looksLikeLink(presetOrLink)
    ? playAt(parseLink(presetOrLink), options)
    : playHere(presetOrLink, options);
}

async function playHere(preset: string, options: PlayOptions): Promise<void> {
  const { computer: level = 'hard', twoPlayers, rule, name = 'Player 1' } = options;
  const { game } = unwrap(chooseVariant(preset, rule));
  const gameName = game === 'kayles' ? 'Kayles' : 'Battleship';
  const title = preset === game ? gameName : `${gameName}: ${preset}`;
  const base = options.seed ?? randomUUID();
  let first: Seat | undefined = options.first && (options.first === 'me' ? 0 : 1);

  const terminal = new Terminal();
  let departure: Departure = 'again';
  for (let round = 1; departure === 'again'; round++) {
    const seed = `${base} ${round}`;
    const names = [name, twoPlayers ? 'Player 2' : `Computer (${level})`] as const;
    const match = new LocalMatch({ preset, rules: rule, seed, first, names });
    const pauseMs = terminal.interactive ? COMPUTER_PAUSE_MS : 0;
    const table = new LocalTable(title, match, twoPlayers ? undefined : { level, seed, pauseMs });
    departure = await new Sitting(table, terminal, seeded(seed, 'suggestions')).run();
    first = other(table.match.first);
  }
  terminal.close();
  if (departure === 'left') console.log('You left the game unfinished.');
}

async function playAt(link: Link, { name, ...local }: PlayOptions): Promise<void> {
  if (Object.keys(local).length > 0) {
    throw new Error('A link brings its own rules and opponent: only --name goes with it.');
  }
  if (link.kind === 'tournament' && !link.token && !link.invite) {
    throw new Error('To play in a tournament, use a link with #token=… or #invite=….');
  }
  let sitting: Sitting | undefined;
  const login = process.env.USER || process.env.USERNAME || 'Guest';
  const session = await Session.open(link, name ?? login, (news) =>
    sitting ? sitting.tell(news) : console.error(news),
  );

  let departure: Departure = 'over';
  let terminal: Terminal | undefined;
  for await (const id of link.kind === 'match' ? [link.id] : matchesOwed(session, link.id)) {
    const table = await RemoteTable.open(session, id);
    terminal ??= new Terminal();
    sitting = new Sitting(table, terminal, seeded(randomUUID()));
    departure = await sitting.run();
    sitting = undefined;
    terminal.leaveScreen();
    if (departure === 'left') break;
  }
  terminal?.close();
  if (departure === 'left') console.log('The match goes on. The same command brings you back.');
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
