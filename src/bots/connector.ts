import { RegattaError } from '../client/connection.ts';
import type { Move } from '../games/catalog.ts';
import type { MatchView } from '../match/view.ts';
import { RANDOM_FLEET, SAME_LAYOUT } from '../series/bot.ts';
import type { Fault } from '../series/fault.ts';
import { printable } from '../system/printable.ts';
import { verbatim } from '../wire/findings.ts';
import { shortNameOf } from './bot-name.ts';
import type { BotOptions } from './bot-options.ts';
import { explain, illegalMove } from './fault.ts';
import { programFor } from './given.ts';
import { farewell, nameOf, outcomeOf, verdictOn } from './outcome.ts';
import { ProgramBot } from './program-bot.ts';
import { parseLink } from './remote/link.ts';
import { Session } from './remote/session.ts';

const ENDED_EARLY =
  'The bot stopped before its first turn. Mend it now: it is started again when a move is due.';

export interface ConnectOptions extends BotOptions {
  readonly name?: string;
}

/** Plays every move that the link's seat or entrant owes, until the server says that it is done. */
export async function connect(
  address: string,
  command: readonly string[],
  options: ConnectOptions,
): Promise<void> {
  const link = parseLink(address);
  if (!link.invite && !link.token) {
    throw new Error('That link only lets you watch: a bot needs one with #invite=… or #token=….');
  }
  if (link.kind === 'tournament' && !link.token && options.name === undefined) {
    throw new Error('To join a tournament, give your bot a name: put --name NAME before the link.');
  }
  const bot = new ProgramBot(await programFor(command), options);
  // A mistyped program must not use up the invite.
  await bot.start((stderr) => {
    console.error(stderr ? `${ENDED_EARLY}\n${indented(stderr)}` : ENDED_EARLY);
  });
  const session = await Session.open(link, options.name ?? shortNameOf(command), console.error);
  const unfinished = new Set(link.kind === 'match' ? [link.id] : []);
  const announced = new Set<string>();

  let owed = await session.turns(0);
  if (!owed.done) console.log(`Playing at ${link.server}. Leave this running.`);
  for (; ; owed = await session.turns()) {
    for (const id of unfinished) {
      if (owed.turns.some((turn) => turn.id === id)) continue;
      const match = await session.match(id);
      if (match.status.state !== 'over') continue;
      unfinished.delete(id);
      console.log(verdictOn(match), outcomeOf(match));
      bot.finished(match);
    }
    if (owed.done) break;
    for (const turn of owed.turns) {
      if (!announced.has(turn.id)) {
        console.log(`${nameOf(turn, 0)} against ${nameOf(turn, 1)}: ${link.server}/m/${turn.id}`);
      }
      announced.add(turn.id);
      unfinished.add(turn.id);
      await takeTurn(session, bot, turn);
    }
  }
  if (link.kind === 'tournament') console.log(farewell(await session.tournament(link.id)));
  await bot.stop();
}

async function takeTurn(session: Session, bot: ProgramBot, turn: MatchView): Promise<void> {
  async function send(move: Move): Promise<Fault | undefined> {
    try {
      await session.call((client, signal) => client.move(turn, move, { signal }));
      return undefined;
    } catch (error) {
      if (!(error instanceof RegattaError)) throw error;
      if (error.code === SAME_LAYOUT) return send(RANDOM_FLEET);
      // The match moved on, or was paused, while the bot thought.
      if (error.status === 409) return undefined;
      if (error.status !== 400 && error.status !== 422) throw error;
      return bot.blame(turn, illegalMove(move, verbatim(printable(error.message))));
    }
  }

  const answer = await bot.ask(turn);
  const fault = 'reason' in answer ? answer : await send(answer.move);
  if (!fault) return;
  if (fault.reason === 'not-started' || (await bot.failsToStart(fault, turn))) {
    if (fault.stderr) console.error(indented(fault.stderr));
    throw new Error('The bot cannot start, and has resigned nothing: mend it, and connect again.');
  }
  console.error(`The bot resigns, for a fault: ${fault.reason}\n${explain(fault)}`);
  await session.resign(turn.id, fault.reason);
}

function indented(text: string): string {
  return text
    .split('\n')
    .map((line) => `  ${printable(line)}`)
    .join('\n');
}
