// What a match's ending does to its pairing.
import { other, SEATS, type Seat } from '../core/seat.ts';
import { forfeit, settle } from './advance.ts';
import type { ResultEntry } from './log.ts';
import { opponentsOf, winnerByGames } from './pairing.ts';
import {
  changeEntrant,
  changePairing,
  type Draft,
  entrantOf,
  pairingOf,
  rulebookOf,
} from './state.ts';

export function noteResult(draft: Draft, entry: ResultEntry): void {
  if (draft.calledOff.includes(entry.match)) {
    draft.calledOff = draft.calledOff.filter((match) => match !== entry.match);
    return;
  }
  const { noShow, opened, fault, interrupted } = entry;
  const before = pairingOf(draft, entry.pairing);
  // A game that ends after its pairing was settled decides nothing.
  const counts = before.outcome === null;
  const [one, two] = opponentsOf(before)!.map((entrant) => entrantOf(draft, entrant).lot!);
  const byLot = entry.reason === 'move-limit';
  const winner = byLot ? (one! < two! ? 0 : 1) : entry.winner;
  const games = before.games.with(-1, {
    ...before.games.at(-1)!,
    ended: true,
    winner: counts && !noShow ? winner : null,
    ...(opened && { opened }),
    ...(interrupted && { interrupted }),
    ...(counts && fault && { fault }),
  });
  const pairing = changePairing(draft, before.id, { games });
  if (!counts) return;
  if (winner === null || noShow) noteNoShow(draft, entry, winner);
  else if (winnerByGames(pairing, draft.setup.bestOf) === winner) {
    settle(draft, pairing.id, { outcome: 'played', winner, cause: byLot ? 'lot' : null });
  }
}

function noteNoShow(draft: Draft, { pairing, opened }: ResultEntry, winner: Seat | null): void {
  const opponents = opponentsOf(pairingOf(draft, pairing))!;
  const missing = winner === null ? SEATS : rulebookOf(draft) > 1 ? [other(winner)] : [];
  for (const seat of missing) {
    const absence =
      entrantOf(draft, opponents[seat]).absence ??
      (opened?.includes(seat) ? 'never-moved' : 'never-came');
    changeEntrant(draft, opponents[seat], { out: 'absent', absence });
  }
  settle(draft, pairing, {
    outcome: winner === null ? 'void' : 'walkover',
    winner,
    cause: 'no-show',
  });
  forfeit(
    draft,
    missing.map((seat) => opponents[seat]),
  );
}
