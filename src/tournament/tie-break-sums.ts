// A Swiss table's Buchholz and Sonneborn–Berger, term by term, for whoever wants to check them.
import type { PairingView, TournamentView } from './view.ts';

/** What one round adds to an entrant's Buchholz, and to their Sonneborn–Berger if they won it. */
export interface Term {
  readonly round: number;
  /** Whose wins these are. Null for a round without play, which counts the entrant's own. */
  readonly opponent: string | null;
  readonly wins: number;
  readonly won: boolean;
}

/** The view must have all its pairings. */
export function termsOf(view: TournamentView, entrant: string): Term[] {
  const table = new Map<string, number>(
    [...view.standings, ...view.unplaced].map((row) => [row.entrant, row.wins]),
  );
  const own = view.pairings.filter(({ entrants }) => entrants.includes(entrant));
  const rounds = Array.from({ length: view.pairings.at(-1)?.round ?? 0 }, (_, index) => index + 1);
  return rounds.flatMap((round) => {
    const pairing = own.find((each) => each.round === round);
    if (pairing?.outcome === null) return [];
    const rival = pairing?.entrants.find((each) => each !== entrant) ?? null;
    const countsOwn = view.rulebook > 1 && !isContested(pairing);
    if (!countsOwn && rival === null) return [];
    const opponent = countsOwn ? null : rival;
    const won = pairing?.winner === entrant;
    return { round, opponent, wins: table.get(opponent ?? entrant)!, won };
  });
}

function isContested(pairing: PairingView | undefined): boolean {
  return pairing?.outcome === 'played' || pairing?.outcome === 'awarded';
}
