import { FIRST_EVENT, newcomerOf, nextChoices, outcomeOf } from '../../classes/events.ts';
import { MAX_EVENTS } from '../../classes/limits.ts';
import type { Entry } from '../../classes/log.ts';
import { findMember } from '../../classes/referee/members.ts';
import { type Class, isPresent } from '../../classes/state.ts';
import { all, andThen, ok, type Result, refuse } from '../../core/result.ts';
import type { Variant } from '../../games/catalog.ts';
import type { Setup } from '../../tournament/log.ts';
import { refuseIfTooFew } from '../../tournament/settings.ts';
import type { CreatedEvent } from '../../wire/class-answers.ts';
import type { NewEvent } from '../../wire/class-requests.ts';
import type { Decision } from '../ledger/ledger.ts';
import type { Access } from '../ledger/subject.ts';
import { draftTournament, tokenLinksOf } from '../tournaments/new-tournament.ts';
import type { ComputerPool } from '../workers/computer-pool.ts';
import type { ClassKeeper, ClassParts } from './keeper.ts';
import { admitTeacher, seatHash, standIn } from './keys.ts';

/** The class's entry and the tournament are one commit. The keeper then starts it. */
export async function startEvent(
  { classes, tournaments, keeper, pool }: ClassParts & { keeper: ClassKeeper; pool: ComputerPool },
  { id, token }: Access,
  { key, preset, rules, ...request }: NewEvent,
): Promise<Result<CreatedEvent>> {
  await keeper.read(id);
  let event = '';
  const done = await classes.update(id, async (group): Promise<Result<Decision<Entry>>> => {
    const role = admitTeacher(group, token);
    if (!role.ok) return role;
    event = group.events.find((each) => key && each.key === key)?.id ?? '';
    if (event) return ok({ entries: [] });
    const last = group.events.at(-1)?.settings.variant;
    const variant = await (last && preset === undefined
      ? pool.overridden(last, rules)
      : pool.chooseVariant(preset ?? FIRST_EVENT.preset, rules));
    const draft = andThen(variant, (chosen) => draftEvent(group, request, chosen));
    if (!draft.ok) return draft;
    const setup = { ...draft.value, class: id };
    const {
      id: _,
      at,
      rulebook,
      previous,
      entrants,
      organiserHash,
      inviteHash,
      ...settings
    } = draft.value;
    const opening = tournaments.opening(setup, id);
    event = setup.id;
    return ok({
      entries: [
        { type: 'event', at, event, key, ...settings },
        { type: 'outcome', at, event, ...outcomeOf(opening.state) },
      ],
      open: [opening],
      tokens: tokenLinksOf(event, entrants),
    });
  });
  if (!done.ok) return done;
  await keeper.read(id);
  return ok({ id: event });
}

function draftEvent(
  group: Class,
  { members, computers = [], ...changes }: Omit<NewEvent, 'key' | 'preset' | 'rules'>,
  variant: Variant,
): Result<Setup> {
  if (group.events.length >= MAX_EVENTS) {
    const detail = `A class holds at most ${MAX_EVENTS} events. Delete an old one, or begin a new class.`;
    return refuse('too-many-events', detail, { most: MAX_EVENTS });
  }
  const chosen = members
    ? all([...new Set(members)].map((member) => findMember(group, member)))
    : ok(group.members.filter(isPresent));
  if (!chosen.ok) return chosen;
  const entrants = [
    ...chosen.value.map((member) => ({ carried: newcomerOf(member, seatHash(group, member)) })),
    ...computers.map((computer) => ({ computer })),
  ];
  const few = refuseIfTooFew(entrants.length);
  if (few) {
    return {
      ...few,
      detail: `${few.detail} It takes those who are signed in to this lesson, unless "members" lists others.`,
    };
  }
  const choices = nextChoices(group, { ...changes, variant }, entrants.length);
  return draftTournament(choices, { entrants }, standIn(group, 'teacher'));
}
