// Tasks are in the class's log. What is handed in for them lies beside it, so that the log stays small.
import { ok, type Result, refuse } from '../core/result.ts';
import type { Pair } from '../core/seat.ts';
import { quote } from '../core/words.ts';
import type { Variant } from '../games/catalog.ts';
import type { BotLanguage } from '../kit/source.ts';
import { FAULTS } from '../match/log.ts';

/** `no-module`: the bot imports something that a browser lacks, and that a terminal may have. */
export const MARK_FAULTS = [...FAULTS, 'no-module'] as const;

export interface TaskView {
  /** Tasks are numbered from `t1`. A deleted one's number is not used again. */
  readonly id: string;
  readonly name: string;
  readonly at: number;
  readonly season: number;
  readonly variant: Variant;
  readonly deadline: number | null;
}

export interface Task extends TaskView {
  /** The fleets of its marks are dealt from this, so only the teacher is told it. */
  readonly secret: string;
  readonly key: string | undefined;
}

/** What the teacher's browser found. The figures are those of `marks/mark.ts`. */
export interface BotMark {
  readonly points: number;
  readonly pointsInterval: Pair<number>;
  readonly measure: 'shots' | 'positions';
  readonly mean: number;
  readonly interval: Pair<number>;
  readonly band: string;
  readonly games: number;
  /** The games that a fault ended, and the first one's kind. */
  readonly faults: number;
  readonly fault?: (typeof MARK_FAULTS)[number] | undefined;
}

/** One version of a member's bot for a task, without its source. */
export interface Receipt {
  readonly task: string;
  readonly member: string;
  /** From 1. */
  readonly version: number;
  /** By the server's clock. */
  readonly at: number;
  readonly language: BotLanguage;
  /** Of this very version. */
  readonly mark: BotMark | null;
}

export interface HandIn extends Receipt {
  readonly late: boolean;
}

export interface ReadHandIn extends HandIn {
  readonly source: string;
}

/** A member's latest version, which is the one that counts. */
export interface LatestHandIn extends HandIn {
  /** While it has no mark: the last version that got one. */
  readonly earlier?: { readonly version: number; readonly points: number };
}

export interface TaskDesk extends TaskView {
  readonly secret: string;
  /** Of the members on the list, in its order. */
  readonly handIns: readonly LatestHandIn[];
}

export function findTask({ tasks }: { readonly tasks: readonly Task[] }, id: string): Result<Task> {
  const task = tasks.find((each) => each.id === id);
  return task ? ok(task) : refuse('task-not-found', `This class has no task ${quote(id)}.`);
}

export function viewTask({ id, name, at, season, variant, deadline }: Task): TaskView {
  return { id, name, at, season, variant, deadline };
}

/** Lateness is not stored, so that moving the deadline reaches what was handed in before. */
export function withLateness<Of extends Receipt>(
  { deadline }: TaskView,
  receipt: Of,
): Of & { late: boolean } {
  return { ...receipt, late: deadline !== null && receipt.at > deadline };
}

/** By member. The receipts come oldest first, and may be of other tasks too. */
export function latestHandIns(
  task: TaskView,
  receipts: readonly Receipt[],
): Map<string, LatestHandIn> {
  const latest = new Map<string, LatestHandIn>();
  for (const receipt of receipts) {
    if (receipt.task !== task.id) continue;
    const last = latest.get(receipt.member);
    const earlier = last?.mark
      ? { version: last.version, points: last.mark.points }
      : last?.earlier;
    latest.set(receipt.member, {
      ...withLateness(task, receipt),
      ...(!receipt.mark && earlier && { earlier }),
    });
  }
  return latest;
}
