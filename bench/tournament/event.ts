// An event with no server and no games: its results are drawn at random.
import { seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import type { Seat } from '../../src/core/seat.ts';
import { presets } from '../../src/games/catalog.ts';
import { newId } from '../../src/server/ledger/secrets.ts';
import type { TimeAndChance } from '../../src/tournament/director.ts';
import { type Entry, type GameEntry, RULEBOOK, type Settings } from '../../src/tournament/log.ts';
import { judgeStart } from '../../src/tournament/referee/event.ts';
import { chooseSettings } from '../../src/tournament/settings.ts';
import type { Tournament } from '../../src/tournament/state.ts';
import { extendTournament, openTournament } from '../../src/tournament/tournament.ts';

export const given: TimeAndChance = { at: 0, random: seeded('bench'), newMatchId: newId };

export function startEvent(size: number, settings: Partial<Settings>): Tournament {
  const choices = { name: 'Bench', variant: presets.kayles, ...settings };
  const tournament = openTournament({
    ...unwrap(chooseSettings(choices, size, false)),
    id: 'bench',
    at: 0,
    rulebook: RULEBOOK,
    entrants: Array.from({ length: size }, (_, index) => ({ name: `player${index}` })),
    organiserHash: '',
    inviteHash: null,
  });
  return extendTournament(tournament, unwrap(judgeStart(tournament, given)));
}

export function gamesAmong(entries: readonly Entry[]): GameEntry[] {
  return entries.filter((entry) => entry.type === 'game');
}

export function resultOf({ at, pairing, match }: GameEntry): Entry {
  const winner = given.random.below(2) as Seat;
  return { type: 'result', at, pairing, match, winner, reason: 'resigned' };
}
