import { useState } from 'react';
import { seeded } from '../../../../core/random.ts';
import { ok, type Result } from '../../../../core/result.ts';
import type { Cell } from '../../../../games/battleship/cell.ts';
import { randomLayout } from '../../../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { endsOf, type Step } from '../../../../games/battleship/ship.ts';
import { randomToken } from '../../../server/client.ts';
import { tellFailure } from '../../../server/tell-failure.ts';
import { type Scope, Stored, useStored } from '../../../storage/stored.ts';
import {
  type Draft,
  emptyDraft,
  lay,
  type Placement,
  slotAt,
  stepOf,
  stepsAfter,
  stepsOf,
  turn,
} from './draft.ts';

export type StoredDraft = Stored<Draft | null>;

export function storedDraft(name: string, scope?: Scope): StoredDraft {
  return new Stored<Draft | null>(`draft.${name}`, null, scope);
}

export function randomDraft(rules: BattleshipRules): Draft {
  return randomLayout(rules, seeded(randomToken()));
}

export interface Drafting {
  readonly draft: Draft;
  /** The ship that the next free cell will take. */
  readonly chosen: number | undefined;
  readonly step: Step;
  readonly refusal: string | undefined;
  choose(slot: number): void;
  /** Turns the ship that is there, or else lays the chosen one. Returns whether it could. */
  pick(cell: Cell): boolean;
  drop(placement: Placement): boolean;
  turnChosen(): void;
  randomise(): void;
  clear(): void;
  refuse(detail: string): void;
}

interface Listeners {
  announce(sentence: string): void;
  onComplete(draft: Draft, lastShip: readonly Cell[]): void;
}

/** Every way of placing goes through here, and each change is stored at once. */
export function useDraft(
  rules: BattleshipRules,
  stored: StoredDraft,
  { announce, onComplete }: Listeners,
): Drafting {
  const draft = useStored(stored) ?? emptyDraft(rules);
  const [wanted, setWanted] = useState<number>();
  const [usualStep, setUsualStep] = useState(stepsOf(rules)[0]!);
  const [refusal, setRefusal] = useState<string>();
  const chosen = wanted ?? (draft.includes(null) ? draft.indexOf(null) : undefined);
  const step = stepOf(draft[chosen ?? -1]) ?? usualStep;

  function apply(result: Result<Draft>, say: (next: Draft) => string): boolean {
    setRefusal(result.ok ? undefined : tellFailure(result));
    if (!result.ok) return false;
    stored.set(result.value);
    announce(say(result.value));
    if (!result.value.includes(null))
      onComplete(result.value, result.value[draft.indexOf(null)] ?? []);
    return true;
  }

  const whereIs =
    (slot: number) =>
    (next: Draft): string =>
      `${rules.fleet[slot]!.name} from ${endsOf(next[slot]!).join(' to ')}.`;

  function drop(placement: Placement): boolean {
    const laid = apply(lay(rules, draft, placement), whereIs(placement.slot));
    if (laid) setWanted(undefined);
    return laid;
  }

  function pick(start: Cell): boolean {
    const there = slotAt(draft, start);
    if (there !== undefined) return apply(turn(rules, draft, there), whereIs(there));
    if (chosen !== undefined) return drop({ slot: chosen, start, step });
    setRefusal('Every ship is placed. To move one, drag it, or choose it and then a cell.');
    return false;
  }

  function replace(next: Draft, sentence: string): void {
    setWanted(undefined);
    apply(ok(next), () => sentence);
  }

  return {
    draft,
    chosen,
    step,
    refusal,
    choose: setWanted,
    pick,
    drop,
    turnChosen() {
      setUsualStep(stepsAfter(rules, step)[0] ?? step);
      setRefusal(undefined);
      // A placed ship is lifted, so that it can go anywhere in its new direction.
      if (chosen !== undefined && draft[chosen]) stored.set(draft.with(chosen, null));
    },
    randomise: () => replace(randomDraft(rules), 'All ships placed at random.'),
    clear: () => replace(emptyDraft(rules), 'The board is clear.'),
    refuse: setRefusal,
  };
}
