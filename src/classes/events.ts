// Keeps a class and its events in step. Each `…Owed` says what one of the two logs lacks.
import { ok, type Result, refuse } from '../core/result.ts';
import type { Variant } from '../games/catalog.ts';
import type { TimeAndChance } from '../tournament/director.ts';
import { formats } from '../tournament/formats/catalog.ts';
import type { Entry as EventEntry, Newcomer, Settings } from '../tournament/log.ts';
import { judgeAddition, judgePresence, judgeWithdrawal } from '../tournament/referee/entrants.ts';
import { type Judgement, judgeStart } from '../tournament/referee/event.ts';
import { type Choices, changedChoices } from '../tournament/settings.ts';
import { type Entrant, perState, type Tournament } from '../tournament/state.ts';
import { extendTournament } from '../tournament/tournament.ts';
import type { Entry, Outcome } from './log.ts';
import { type Class, type ClassEvent, indexOfMember, isPresent, type Member } from './state.ts';

/** For a class's first event, and its challenges before that. It fits a lesson, and nobody is out. */
export const FIRST_EVENT = { preset: 'quick', format: 'swiss', order: 'shuffled' } as const;

export function findEvent({ events }: Class, id: string): Result<ClassEvent> {
  const event = events.find((each) => each.id === id);
  if (event) return ok(event);
  return refuse('tournament-not-found', 'This class has no such event.', { cause: 'unknown' });
}

/** Last time's settings, with the changes asked for and as many rounds as this field can play. */
export function nextChoices(
  group: Class,
  changes: Partial<Choices> & { readonly variant: Variant },
  entrants: number,
): Choices {
  const last = group.events.at(-1)?.settings;
  const own = { name: `#${group.events.length + 1}`, labels: group.settings.labels, ...changes };
  if (!last) return { format: FIRST_EVENT.format, order: FIRST_EVENT.order, ...own };
  const most = formats[last.format].rounds?.most(Math.max(2, entrants));
  const rounds = last.rounds && most ? Math.min(last.rounds, most) : last.rounds;
  return changedChoices({ ...last, rounds } satisfies Settings, own);
}

/** An entrant's `key` says which member they are. */
export function newcomerOf({ id, label }: Member, tokenHash: string): Newcomer {
  return { name: label, key: id, tokenHash };
}

/** By their member's id. */
export const membersIn: (event: Tournament) => ReadonlyMap<string, Entrant> = perState(
  ({ entrants }) =>
    new Map(entrants.flatMap((each) => (each.key && !each.computer ? [[each.key, each]] : []))),
);

/** Starts an event, admits latecomers, withdraws whoever was removed, and says who is in the room. */
export function rulingsOwed(
  group: Class,
  stored: Tournament,
  given: TimeAndChance,
  tokenHashOf: (member: Member) => string,
): EventEntry[] {
  if (stored.state === 'over') return [];
  const { at } = given;
  const entries: EventEntry[] = [];
  let event = stored;
  const apply = (judged: Judgement): void => {
    if (!judged.ok) return;
    entries.push(...judged.value);
    event = extendTournament(event, judged.value);
  };
  const entered = membersIn(stored);
  for (const member of group.members) {
    const entrant = entered.get(member.id);
    if (!entrant) {
      if (isLate(group, stored, member)) {
        apply(judgeAddition(event, newcomerOf(member, tokenHashOf(member)), at));
      }
    } else if (member.out) apply(judgeWithdrawal(event, entrant, at));
    // Whoever is away but signed in may have the event's own page open, which then speaks for them.
    else if (isPresent(member) || member.signIns.length === 0) {
      apply(judgePresence(event, entrant, isPresent(member), at));
    }
  }
  if (event.state === 'open') apply(judgeStart(event, given));
  return entries;
}

/** An event that an earlier lesson left paused takes nobody until the teacher resumes it. */
function isLate(group: Class, { setup, state }: Tournament, { arrivedAt }: Member): boolean {
  if (arrivedAt === null || arrivedAt < setup.at || group.events.at(-1)?.id !== setup.id) {
    return false;
  }
  return state === 'running' || setup.at >= group.lesson!.since;
}

export function outcomeOwed(known: ClassEvent, event: Tournament, at: number): Entry[] {
  const outcome = outcomeOf(event);
  const isSame =
    known.over === outcome.over &&
    known.placed === outcome.placed &&
    known.entered.length === outcome.entered.length &&
    outcome.ranks.every((rank, index) => rank === known.ranks[index]);
  const endsDoubt = known.doubtUntil !== null && at >= known.doubtUntil;
  return isSame && !endsDoubt ? [] : [{ type: 'outcome', at, event: known.id, ...outcome }];
}

export const outcomeOf: (event: Tournament) => Outcome = perState((event) => {
  const members = [...membersIn(event)];
  const entered = members.map(([member]) => indexOfMember(member));
  if (event.state !== 'over') return { over: false, entered, ranks: [], placed: 0 };
  const { standings } = formats[event.setup.format].rank(event);
  const ranks = new Map(standings.map(({ entrant, rank }) => [entrant, rank]));
  return {
    over: true,
    entered,
    ranks: members.map(([, { id }]) => ranks.get(id) ?? 0),
    placed: standings.length,
  };
});
