import { withDefaults } from '../games/catalog.ts';
import { forfeit, settle, settleIfForced } from './advance.ts';
import { formats } from './formats/catalog.ts';
import { Labels } from './labels.ts';
import type { Entry, GameEntry, Newcomer, Setup } from './log.ts';
import { indexOf, newPairing, type Pairing } from './pairing.ts';
import { noteResult } from './results.ts';
import {
  changeEntrant,
  changePairing,
  type Draft,
  type Entrant,
  entrantIdAt,
  entrantOf,
  hasMoreToPair,
  isAllSettled,
  lastRoundOf,
  pairingOf,
  type Tournament,
} from './state.ts';
import { bringBack, correct, reopen, replay } from './undo.ts';

type EntryOf<Type> = Extract<Entry, { type: Type }>;

/** The entries that matches must be told of. */
const RULINGS = new Set<Entry['type']>([
  'pause',
  'resume',
  'bell',
  'rename',
  'reissue',
  'withdraw',
  'return',
  'award',
  'correct',
  'replay',
]);

export function openTournament(setup: Setup): Tournament {
  const labels = Labels.forList(setup.entrants);
  return {
    setup: { ...setup, variant: withDefaults(setup.variant) },
    revision: 0,
    checkIns: 0,
    changedAt: setup.at,
    ruledAt: 0,
    state: 'open',
    organiserHash: setup.organiserHash,
    organiserSince: 0,
    inviteHash: setup.inviteHash,
    pastInvites: 0,
    entrants: setup.entrants.map((each, index) =>
      newEntrant(each, index, labels[index]!, setup.at),
    ),
    field: [],
    pairings: [],
    rounds: null,
    plannedRounds: null,
    bellAt: null,
    bellSetAt: 0,
    pausedAt: null,
    calledOff: [],
    overruled: [],
    successor: null,
  };
}

function newEntrant(newcomer: Newcomer, index: number, label: string, arrivedAt: number): Entrant {
  const id = entrantIdAt(index);
  const link = { revoked: [], reissuedAt: 0, checkedIn: false, present: false };
  // V8 gives each object that begins with a spread a shape of its own, which slows all that reads it.
  return { id, ...newcomer, label, arrivedAt, lot: null, out: null, absence: null, ...link };
}

/** The tournament after more entries. Live play and reloading both go through here. */
export function extendTournament(tournament: Tournament, entries: readonly Entry[]): Tournament {
  if (entries.length === 0) return tournament;
  const draft: Draft = {
    ...tournament,
    entrants: tournament.entrants.slice(),
    pairings: tournament.pairings.slice(),
  };
  let labels: Labels | undefined;
  const labelsInUse = (): Labels => {
    labels ??= new Labels(draft.entrants.map(({ label }) => label));
    return labels;
  };
  for (const entry of entries) {
    draft.revision++;
    draft.changedAt = entry.at;
    if (RULINGS.has(entry.type)) draft.ruledAt = draft.revision;
    note(draft, entry, labelsInUse);
  }
  draft.state = stateOf(draft);
  return draft;
}

function stateOf(tournament: Tournament): Tournament['state'] {
  if (tournament.field.length === 0) return 'open';
  if (!hasMoreToPair(tournament) && isAllSettled(tournament)) return 'over';
  return tournament.pausedAt === null ? 'running' : 'paused';
}

function note(draft: Draft, entry: Entry, labels: () => Labels): void {
  switch (entry.type) {
    case 'add':
      add(draft, entry.entrant, labels().claim(entry.entrant.name));
      break;
    case 'rename':
      labels().release(entrantOf(draft, entry.entrant).label);
      changeEntrant(draft, entry.entrant, { name: entry.name, label: labels().claim(entry.name) });
      break;
    case 'reissue':
      reissue(draft, entry);
      break;
    case 'check-in':
    case 'check-out':
      draft.checkIns++;
      changeEntrant(draft, entry.entrant, { checkedIn: true, present: entry.type === 'check-in' });
      break;
    case 'withdraw':
      changeEntrant(draft, entry.entrant, { out: 'withdrawn', absence: null });
      forfeit(draft, [entry.entrant]);
      break;
    case 'step-out':
      changeEntrant(draft, entry.entrant, { out: 'absent', absence: 'stepped-out' });
      break;
    case 'return':
      bringBack(draft, entry.entrant, entry.pairings);
      enterIfLeftOut(draft, entry.entrant);
      break;
    case 'joining':
      if (draft.inviteHash !== null) draft.pastInvites++;
      draft.inviteHash = entry.inviteHash;
      break;
    case 'organiser':
      draft.organiserHash = entry.organiserHash;
      draft.organiserSince = entry.at;
      break;
    case 'start':
      start(draft, entry);
      break;
    case 'pause':
      draft.pausedAt = entry.at;
      break;
    case 'resume':
      postponeBell(draft, entry.at - draft.pausedAt!);
      draft.pausedAt = null;
      break;
    case 'delay':
      postponeBell(draft, entry.ms);
      break;
    case 'bell':
      ringBell(draft);
      break;
    case 'round':
      addRound(draft, entry);
      break;
    case 'game':
      addGame(draft, entry);
      break;
    case 'result':
      noteResult(draft, entry);
      break;
    case 'award':
      settle(draft, entry.pairing, { outcome: 'awarded', winner: entry.winner });
      break;
    case 'correct':
      correct(draft, entry.pairing, entry.winner);
      break;
    case 'replay':
      replay(draft, entry.pairing);
      break;
    case 'again':
      draft.successor = { id: entry.successor, entrants: new Set(entry.entrants) };
      break;
  }
}

function reissue(draft: Draft, { at, entrant, tokenHash, card }: EntryOf<'reissue'>): void {
  const before = entrantOf(draft, entrant);
  changeEntrant(draft, entrant, {
    tokenHash,
    card,
    revoked: [...before.revoked, before.tokenHash!],
    reissuedAt: at,
    checkedIn: false,
    present: false,
  });
}

function addGame(draft: Draft, { pairing, match, first, rules, resumed }: GameEntry): void {
  const before = pairingOf(draft, pairing);
  changePairing(draft, pairing, {
    games: [...before.games, { match, first, ended: false, winner: null, resumed }],
    toResume: null,
    rules: rules ?? before.rules,
    underWay: true,
  });
  // Its match exists already, and must be told to go on.
  if (resumed) draft.ruledAt = draft.revision;
}

/** Adds pairings, or puts them in the place of those with their ids. */
function place(draft: Draft, pairings: readonly Pairing[]): void {
  for (const pairing of pairings) {
    if (indexOf(pairing.id) < draft.pairings.length) reopen(draft, pairing.id);
    draft.pairings[indexOf(pairing.id)] = pairing;
  }
  for (const { id } of pairings) settleIfForced(draft, id);
}

function start(draft: Draft, { at, order, lots, rounds }: EntryOf<'start'>): void {
  const { setup } = draft;
  for (const [index, id] of lots.entries()) changeEntrant(draft, id, { lot: index + 1 });
  draft.field = order;
  draft.rounds = rounds;
  draft.plannedRounds = rounds;
  if (setup.durationSeconds) draft.bellAt = at + setup.durationSeconds * 1000;
  draft.bellSetAt = at;
  if (!formats[setup.format].joinsLate) draft.inviteHash = null;
  place(draft, formats[setup.format].plan(order, setup));
}

function add(draft: Draft, newcomer: Newcomer, label: string): void {
  const entrant = newEntrant(newcomer, draft.entrants.length, label, draft.changedAt);
  draft.entrants.push(entrant);
  enterIfLeftOut(draft, entrant.id);
}

/** After the start, takes a latecomer into the field. */
function enterIfLeftOut(draft: Draft, id: Entrant['id']): void {
  if (draft.field.length === 0 || entrantOf(draft, id).lot !== null) return;
  const pairings = formats[draft.setup.format].admit(draft, id) ?? [];
  draft.field = [...draft.field, id];
  changeEntrant(draft, id, { lot: draft.field.length });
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

function postponeBell(draft: Draft, ms: number): void {
  if (draft.bellAt !== null) draft.bellAt += ms;
  draft.bellSetAt = draft.changedAt;
}

function ringBell(draft: Draft): void {
  draft.bellAt = null;
  draft.inviteHash = null;
  for (const { id, outcome } of draft.pairings) {
    if (outcome === null)
      settle(draft, id, { outcome: 'void', winner: null, cause: 'bell', forced: true });
  }
}
