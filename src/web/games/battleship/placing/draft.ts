import { ok, type Result, refuseInApp } from '../../../../core/result.ts';
import {
  type Cell,
  cellAt,
  columnOf,
  formatCell,
  rowOf,
} from '../../../../games/battleship/cell.ts';
import { addShip } from '../../../../games/battleship/fleet.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { lineFrom, type Ship, STEPS, type Step } from '../../../../games/battleship/ship.ts';

/** A fleet being placed. It has one slot for each ship of the rules, so it cannot hold an extra. */
export type Draft = readonly (readonly Cell[] | null)[];

/** Where a ship would lie: from its top or left end, by a step. */
export interface Placement {
  readonly slot: number;
  readonly start: Cell;
  readonly step: Step;
}

export function emptyDraft({ fleet }: BattleshipRules): Draft {
  return fleet.map(() => null);
}

export function stepsOf({ directions }: BattleshipRules): Step[] {
  return directions.flatMap((way) => STEPS[way]);
}

export function slotAt(draft: Draft, cell: Cell): number | undefined {
  const slot = draft.findIndex((cells) => cells?.includes(cell));
  return slot < 0 ? undefined : slot;
}

/** Undefined for a ship that is not placed, or has one cell. */
export function stepOf(cells: Draft[number] | undefined): Step | undefined {
  const [first, second] = cells ?? [];
  if (first === undefined || second === undefined) return undefined;
  return [rowOf(second) - rowOf(first), columnOf(second) - columnOf(first)];
}

/** Every other way to lie, starting with the next. */
export function stepsAfter(rules: BattleshipRules, step: Step): Step[] {
  const steps = stepsOf(rules);
  const index = steps.findIndex((each) => String(each) === String(step));
  return [...steps.slice(index + 1), ...steps.slice(0, index)];
}

/** Lays a ship, lifting it first if it was placed before. */
export function lay(
  rules: BattleshipRules,
  draft: Draft,
  { slot, start, step }: Placement,
): Result<Draft> {
  const { name, size } = rules.fleet[slot]!;
  const cells = lineFrom(rules, start, step, size);
  if (!cells) {
    return refuseInApp('off-board', { size, cell: formatCell(start) });
  }
  const others = draft.flatMap((laid, index): Ship[] =>
    laid && index !== slot ? [{ name: rules.fleet[index]!.name, cells: laid }] : [],
  );
  const added = addShip(rules, others, { name, cells });
  return added.ok ? ok(draft.with(slot, cells)) : added;
}

/** Turns a placed ship about its top or left end to the next way that fits, sliding it if need be. */
export function turn(rules: BattleshipRules, draft: Draft, slot: number): Result<Draft> {
  const step = stepOf(draft[slot]);
  if (!step) return ok(draft);
  const start = draft[slot]![0]!;
  const tries = stepsAfter(rules, step).flatMap((next) =>
    draft[slot]!.flatMap((_, back) => {
      const slid = cellAt(rules, rowOf(start) - back * next[0], columnOf(start) - back * next[1]);
      return slid === undefined ? [] : lay(rules, draft, { slot, start: slid, step: next });
    }),
  );
  return (
    tries.find((tried) => tried.ok) ??
    tries.find((tried) => !tried.ok && tried.code !== 'off-board') ??
    tries[0] ??
    refuseInApp('cannot-turn')
  );
}
