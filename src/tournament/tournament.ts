import { SEATS, type Seat } from '../core/seat.ts';
import { changePairing, reopen, settle, settleIfForced } from './advance.ts';
import { formats } from './formats/catalog.ts';
import type { EntrantId, Entry, Newcomer, PairingId, ResultEntry, Setup } from './log.ts';
import { indexOf, newPairing, opponentsOf, type Pairing, scoreOf } from './pairing.ts';
import {
  type Draft,
  type Entrant,
  entrantIdAt,
  entrantOf,
  isAllSettled,
  lastRoundOf,
  pairingOf,
  type Tournament,
} from './state.ts';

type EntryOf<Type> = Extract<Entry, { type: Type }>;

const RULINGS = new Set(['pause', 'resume', 'rename', 'withdraw', 'award', 'correct']);

export function openTournament(setup: Setup): Tournament {
  return {
    setup,
    revision: 0,
    changedAt: setup.at,
    ruledAt: 0,
    state: 'open',
    organiserHash: setup.organiserHash,
    inviteHash: setup.inviteHash,
    pastInvites: 0,
    entrants: setup.entrants.map(newEntrant),
    field: [],
    pairings: [],
    rounds: null,
    paused: false,
  };
}

function newEntrant(newcomer: Newcomer, index: number): Entrant {
  return { ...newcomer, id: entrantIdAt(index), reissues: 0, lot: null, out: null };
}

/** The tournament after more entries. Live play and reloading both go through here. */
export function extendTournament(tournament: Tournament, entries: readonly Entry[]): Tournament {
  if (entries.length === 0) return tournament;
  const draft: Draft = {
    ...tournament,
    entrants: tournament.entrants.slice(),
    pairings: tournament.pairings.slice(),
  };
  for (const entry of entries) {
    draft.revision++;
    draft.changedAt = entry.at;
    if (RULINGS.has(entry.type)) draft.ruledAt = draft.revision;
    note(draft, entry);
  }
  draft.state = stateOf(draft);
  return draft;
}

function stateOf(tournament: Tournament): Tournament['state'] {
  if (tournament.field.length === 0) return 'open';
  if (lastRoundOf(tournament) >= (tournament.rounds ?? 0) && isAllSettled(tournament))
    return 'over';
  return tournament.paused ? 'paused' : 'running';
}

function note(draft: Draft, entry: Entry): void {
  switch (entry.type) {
    case 'add':
      add(draft, entry.entrant);
      break;
    case 'rename':
      changeEntrant(draft, entry.entrant, { name: entry.name });
      break;
    case 'reissue': {
      const reissues = entrantOf(draft, entry.entrant).reissues + 1;
      changeEntrant(draft, entry.entrant, { tokenHash: entry.tokenHash, reissues });
      break;
    }
    case 'withdraw':
      changeEntrant(draft, entry.entrant, { out: 'withdrawn' });
      reconsider(draft, [entry.entrant]);
      break;
    case 'joining':
      if (draft.inviteHash !== null) draft.pastInvites++;
      draft.inviteHash = entry.inviteHash;
      break;
    case 'organiser':
      draft.organiserHash = entry.organiserHash;
      break;
    case 'start':
      start(draft, entry);
      break;
    case 'pause':
    case 'resume':
      draft.paused = entry.type === 'pause';
      break;
    case 'round':
      addRound(draft, entry);
      break;
    case 'game': {
      const { games, rules } = pairingOf(draft, entry.pairing);
      const game = { match: entry.match, first: entry.first, ended: false, winner: null };
      changePairing(draft, entry.pairing, { games: [...games, game], rules: entry.rules ?? rules });
      break;
    }
    case 'result':
      noteResult(draft, entry);
      break;
    case 'award':
      settle(draft, entry.pairing, 'awarded', entry.winner);
      break;
    case 'correct':
      correct(draft, entry.pairing, entry.winner);
      break;
  }
}

function changeEntrant(draft: Draft, id: EntrantId, change: Partial<Entrant>): void {
  draft.entrants[indexOf(id)] = { ...entrantOf(draft, id), ...change };
}

/** Adds pairings, or puts them in the place of those with their ids. */
function place(draft: Draft, pairings: readonly Pairing[]): void {
  for (const pairing of pairings) {
    if (indexOf(pairing.id) < draft.pairings.length) reopen(draft, pairing.id);
    draft.pairings[indexOf(pairing.id)] = pairing;
  }
  for (const { id } of pairings) settleIfForced(draft, id);
}

function start(draft: Draft, { order, lots, rounds }: EntryOf<'start'>): void {
  for (const [index, id] of lots.entries()) changeEntrant(draft, id, { lot: index + 1 });
  draft.field = order;
  draft.rounds = rounds;
  draft.inviteHash = null;
  place(draft, formats[draft.setup.format].plan(order, draft.setup));
}

function add(draft: Draft, newcomer: Newcomer): void {
  const entrant = newEntrant(newcomer, draft.entrants.length);
  draft.entrants.push(entrant);
  if (draft.field.length === 0) return;
  const pairings = formats[draft.setup.format].admit(draft, entrant.id) ?? [];
  draft.field = [...draft.field, entrant.id];
  changeEntrant(draft, entrant.id, { lot: draft.field.length });
  place(draft, pairings);
}

function addRound(draft: Draft, { pairs, bye }: EntryOf<'round'>): void {
  const round = lastRoundOf(draft) + 1;
  if (pairs.length === 0) draft.rounds = round - 1;
  const slots = bye ? [...pairs, [bye, 'bye'] as const] : pairs;
  const from = draft.pairings.length;
  place(
    draft,
    slots.map((pair, index) => newPairing(from + index, 'main', round, pair)),
  );
}

function noteResult(draft: Draft, entry: ResultEntry): void {
  const before = pairingOf(draft, entry.pairing);
  const { id } = before;
  const opponents = opponentsOf(before)!;
  // A game that ends after its pairing was settled decides nothing.
  const counts = before.outcome === null;
  const [one, two] = opponents.map((entrant) => entrantOf(draft, entrant).lot!);
  const winner = entry.reason === 'move-limit' ? (one! < two! ? 0 : 1) : entry.winner;
  const games = before.games.with(-1, {
    ...before.games.at(-1)!,
    ended: true,
    winner: counts && !entry.noShow ? winner : null,
  });
  const pairing = changePairing(draft, id, { games });
  if (!counts) return;

  if (winner === null) {
    for (const seat of SEATS) changeEntrant(draft, opponents[seat], { out: 'absent' });
    settle(draft, id, 'void', null);
    reconsider(draft, opponents);
  } else if (entry.noShow) settle(draft, id, 'walkover', winner);
  else if (scoreOf(pairing)[winner] * 2 > draft.setup.bestOf) settle(draft, id, 'played', winner);
}

/** Settles what can no longer be played, now that these entrants are out. */
function reconsider(draft: Draft, entrants: readonly EntrantId[]): void {
  for (const { id, outcome, slots } of draft.pairings) {
    if (outcome === null && entrants.some((out) => slots.includes(out))) settleIfForced(draft, id);
  }
}

function correct(draft: Draft, id: PairingId, winner: Seat): void {
  const pairing = pairingOf(draft, id);
  const bothWereAbsent = pairing.outcome === 'void' && !pairing.forced;
  const back = bothWereAbsent ? opponentsOf(pairing)! : [];
  for (const entrant of back) changeEntrant(draft, entrant, { out: null });
  reopen(draft, id);
  settle(draft, id, 'awarded', winner);
  if (draft.setup.format !== 'round-robin') return;
  // Only here can an absence have cost someone other pairings too.
  for (const other of draft.pairings) {
    if (!other.forced || !back.some((entrant) => other.slots.includes(entrant))) continue;
    reopen(draft, other.id);
    settleIfForced(draft, other.id);
  }
}
