import { unwrap } from '../../core/result.ts';
import { knock, type Row } from '../../games/kayles/row.ts';
import type { KaylesRules } from '../../games/kayles/rules.ts';
import { nimValue, pinsOf, runsIn, winningKnocks } from './theory.ts';

/** Why a move wins, by what it leaves. The plainest comes first. */
const CODES = ['last-pin', 'odd-singles', 'mirror', 'nim-sum', 'misere-exception'] as const;

export interface KnockReason {
  readonly code: (typeof CODES)[number];
  /** The runs that the move leaves, from the left, each with its nim-value. */
  readonly runs: readonly {
    readonly start: number;
    readonly length: number;
    readonly value: number;
  }[];
}

export interface WinningKnock {
  readonly pins: readonly number[];
  readonly reason: KnockReason;
}

/** Every winning move, those with the plainest reason first. */
export function explainWins(row: Row, lastPin: KaylesRules['lastPin']): WinningKnock[] {
  return winningKnocks(row, lastPin)
    .map(pinsOf)
    .map((pins) => ({ pins, reason: reasonFor(unwrap(knock(row, pins)), lastPin) }))
    .sort((a, b) => CODES.indexOf(a.reason.code) - CODES.indexOf(b.reason.code));
}

function reasonFor(left: Row, lastPin: KaylesRules['lastPin']): KnockReason {
  const runs = runsIn(left).map((run) => ({ ...run, value: nimValue(run.length) }));
  const lengths = runs.map(({ length }) => length).sort((a, b) => a - b);
  if (lastPin === 'wins') {
    const isPaired = lengths.every((length, at) => length === lengths[at ^ 1]);
    return { code: runs.length === 0 ? 'last-pin' : isPaired ? 'mirror' : 'nim-sum', runs };
  }
  // Mirroring to the end would take the last pin, so it is no reason in misère play.
  if (lengths.at(-1) === 1) return { code: 'odd-singles', runs };
  const sum = runs.reduce((sum, { value }) => sum ^ value, 0);
  return { code: sum === 0 ? 'nim-sum' : 'misere-exception', runs };
}
