import { all, andThen, ok, type Result } from '../../core/result.ts';
import type { Variant } from '../../games/catalog.ts';
import type { Level } from '../../match/log.ts';
import { namesakeOf } from '../../tournament/labels.ts';
import { type EntrantId, type Newcomer, RULEBOOK, type Setup } from '../../tournament/log.ts';
import { findEntrant } from '../../tournament/referee/entrants.ts';
import { type Choices, changedChoices, chooseSettings } from '../../tournament/settings.ts';
import { entrantIdAt, type Tournament } from '../../tournament/state.ts';
import type { NewEntrant, RunAgain } from '../../wire/tournament-requests.ts';
import { hashToken, newId } from '../ledger/secrets.ts';
import type { TokenLink } from '../store/store.ts';
import { now } from '../time.ts';
import { Keys, sourceOfToken } from './keys.ts';

/** Someone new, or someone who brings their token from an earlier event. */
type Wish = NewEntrant & { readonly carried?: Newcomer };

interface Field {
  readonly entrants?: readonly Wish[] | undefined;
  readonly count?: number | undefined;
  readonly joining?: boolean | undefined;
}

/** The same settings and entrants, but for what the request changes. */
export function draftSuccessor(
  earlier: Tournament,
  { entrants, count, joining, ...changes }: RunAgain & { readonly variant: Variant },
  organiserToken: string,
): Result<{ setup: Setup; carried: EntrantId[] }> {
  const { setup } = earlier;
  const stayed = earlier.entrants.filter(({ out }) => out !== 'withdrawn');
  const listed: RunAgain['entrants'] = entrants ?? stayed.map(({ id }) => ({ entrant: id }));
  const wishes = all(
    listed.map((wish): Result<Wish> => {
      if (!('entrant' in wish)) return ok(wish);
      return andThen(findEntrant(earlier, wish.entrant), (entrant): Result<Wish> => {
        const { computer, tokenHash } = entrant;
        const name = wish.name ?? entrant.name;
        const namesake = name === entrant.name ? namesakeOf(entrant) : undefined;
        if (computer) return ok({ computer, carried: { name, namesake, computer } });
        return ok({ carried: { name, namesake, tokenHash, card: sourceOfToken(setup, entrant) } });
      });
    }),
  );
  if (!wishes.ok) return wishes;
  const choices = changedChoices(setup, changes);
  const field = { entrants: wishes.value, count, joining: joining ?? setup.inviteHash !== null };
  const carried = listed.flatMap((wish) => ('entrant' in wish ? (wish.entrant as EntrantId) : []));
  return andThen(draftTournament(choices, field, organiserToken, setup.id), (successor) =>
    ok({ setup: successor, carried }),
  );
}

export function tokenLinksOf(
  id: string,
  holders: readonly Pick<Newcomer, 'tokenHash'>[],
): TokenLink[] {
  return holders.flatMap(({ tokenHash: hash }) => (hash ? { hash, id } : []));
}

export function draftTournament(
  choices: Choices,
  { entrants = [], count = 0, joining = false }: Field,
  organiserToken: string,
  previous?: string,
): Result<Setup> {
  const settings = chooseSettings(choices, entrants.length + count, joining);
  if (!settings.ok) return settings;
  const id = newId();
  const keys = new Keys(organiserToken, { id, previous });
  const counted = Array.from({ length: count }, (_, index) => ({ name: `player${index}` }));
  return ok({
    ...settings.value,
    id,
    at: now(),
    rulebook: RULEBOOK,
    previous,
    entrants: newcomersOf([...entrants, ...counted], keys),
    organiserHash: hashToken(organiserToken),
    inviteHash: joining ? keys.inviteHash(0) : null,
  });
}

function newcomersOf(wishes: readonly Wish[], keys: Keys): Newcomer[] {
  const seen = new Map<Level | undefined, number>();
  return wishes.map((wish, index) => {
    const namesakes = seen.get(wish.computer) ?? 0;
    seen.set(wish.computer, namesakes + 1);
    return wish.carried ?? keys.newcomer(wish, entrantIdAt(index), namesakes);
  });
}
