// A firing range: one shooter against one fleet, judged by the engine's own board.

import { geometryOf } from '../../src/computer/battleship/geometry.ts';
import { expectationOf } from '../../src/computer/battleship/opponent/memory.ts';
import { weighPlacements } from '../../src/computer/battleship/opponent/weigh-placements.ts';
import { gridAfter } from '../../src/computer/battleship/replay.ts';
import { aimByScore } from '../../src/computer/battleship/shooting/choose-volley.ts';
import { drawTieOrder } from '../../src/computer/battleship/shooting/variety.ts';
import { seeded } from '../../src/core/random.ts';
import { boardOf, shipsAfloat, shoot } from '../../src/games/battleship/board.ts';
import { cellNamed, formatCell } from '../../src/games/battleship/cell.ts';
import type { Layout } from '../../src/games/battleship/layouts.ts';
import type { BattleshipRules } from '../../src/games/battleship/rules.ts';
import { type ShotView, viewShot } from '../../src/games/battleship/view.ts';
import type { BattleshipTurn } from '../../src/games/catalog.ts';
import { chooseMove, type Level } from '../../src/index.ts';
import type { SeenFleet } from '../../src/match/log.ts';

export interface Run {
  readonly seed: string;
  /** How many games to play, in place of the usual number. */
  scaled(games: number): number;
}

export type Shooter = (turn: BattleshipTurn, seed: string) => readonly string[];

export function computer(level: Level, seen: readonly SeenFleet[] = []): Shooter {
  return (turn, seed) => (chooseMove(turn, { level, seed, seen }) as { fire: string[] }).fire;
}

/** `expert` without its look-ahead, which is a hundred times as quick. */
export function quickExpert(rules: BattleshipRules, seen: readonly SeenFleet[] = []): Shooter {
  const expectation = expectationOf(geometryOf(rules), seen);
  return (turn, seed) => {
    const shots = shotsIn(turn);
    const grid = weighPlacements(gridAfter(turn.rules, shots), expectation);
    const random = seeded(seed, turn.you!);
    const order = drawTieOrder(grid.geometry, random);
    const opening = shots.length === 0 ? random : undefined;
    return aimByScore(grid, { size: turn.view.volley, order, opening }).map(formatCell);
  };
}

export function shotsIn(turn: BattleshipTurn): readonly ShotView[] {
  return turn.view.boards[1].shots;
}

/** The shots that it takes to sink the fleet. The shooter loses no ships, so volleys stay whole. */
export function sink(
  rules: BattleshipRules,
  layout: Layout,
  shooter: Shooter,
  seed: string,
): readonly ShotView[] {
  let board = boardOf(layout.map((cells, ship) => ({ name: rules.fleet[ship]!.name, cells })));
  const shots: ShotView[] = [];
  const size = rules.shots === 'per-ship-afloat' ? rules.fleet.length : rules.shots;
  while (shipsAfloat(board) > 0) {
    const volley = Math.min(size, rules.rows * rules.columns - board.spent.length);
    const boards = [
      { ships: null, shots: [] },
      { ships: null, shots },
    ] as const;
    const view = { phase: 'firing', volley, boards } as const;
    for (const cell of shooter({ game: 'battleship', rules, you: 0, view }, seed)) {
      if (shipsAfloat(board) === 0) break;
      board = shoot(board, cellNamed(cell), rules.sinks);
      shots.push(viewShot(board.lastShot!, rules));
    }
  }
  return shots;
}
