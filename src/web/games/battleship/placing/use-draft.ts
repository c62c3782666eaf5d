import { useState } from 'react';
import { seeded } from '../../../../core/random.ts';
import { ok, type Refusal, type Result } from '../../../../core/result.ts';
import type { NameCell } from '../../../../core/wording.ts';
import type { Cell } from '../../../../games/battleship/cell.ts';
import { randomLayout } from '../../../../games/battleship/layouts.ts';
import type { BattleshipRules } from '../../../../games/battleship/rules.ts';
import { endsOf, type Step } from '../../../../games/battleship/ship.ts';
import { nameShip } from '../../../../games/battleship/wording.ts';
import { speaker, t } from '../../../language/speaker.ts';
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
  refuse(refusal: Refusal): void;
}

interface Options {
  readonly nameCell: NameCell;
  announce(sentence: string): void;
  onComplete(draft: Draft, lastShip: readonly Cell[]): void;
}

/** Every way of placing goes through here, and each change is stored at once. */
export function useDraft(
  rules: BattleshipRules,
  stored: StoredDraft,
  { nameCell, announce, onComplete }: Options,
): Drafting {
  const draft = useStored(stored) ?? emptyDraft(rules);
  const [wanted, setWanted] = useState<number>();
  const [usualStep, setUsualStep] = useState(stepsOf(rules)[0]!);
  const [refusal, setRefusal] = useState<Refusal | 'all-placed'>();
  const chosen = wanted ?? (draft.includes(null) ? draft.indexOf(null) : undefined);
  const step = stepOf(draft[chosen ?? -1]) ?? usualStep;

  function apply(result: Result<Draft>, say: (next: Draft) => string): boolean {
    setRefusal(result.ok ? undefined : result);
    if (!result.ok) return false;
    stored.set(result.value);
    announce(say(result.value));
    if (!result.value.includes(null))
      onComplete(result.value, result.value[draft.indexOf(null)] ?? []);
    return true;
  }

  const whereIs =
    (slot: number) =>
    (next: Draft): string => {
      const [start, end] = endsOf(next[slot]!);
      const ship = nameShip(speaker, rules.fleet[slot]!.name);
      return t('placing.shipLies', { ship, start: nameCell(start), end: nameCell(end) });
    };

  function drop(placement: Placement): boolean {
    const laid = apply(lay(rules, draft, placement), whereIs(placement.slot));
    if (laid) setWanted(undefined);
    return laid;
  }

  function pick(start: Cell): boolean {
    const there = slotAt(draft, start);
    if (there !== undefined) return apply(turn(rules, draft, there), whereIs(there));
    if (chosen !== undefined) return drop({ slot: chosen, start, step });
    setRefusal('all-placed');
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
    refusal:
      refusal === 'all-placed' ? t('placing.allPlaced') : refusal && tellFailure(refusal, nameCell),
    choose: setWanted,
    pick,
    drop,
    turnChosen() {
      setUsualStep(stepsAfter(rules, step)[0] ?? step);
      setRefusal(undefined);
      // A placed ship is lifted, so that it can go anywhere in its new direction.
      if (chosen !== undefined && draft[chosen]) stored.set(draft.with(chosen, null));
    },
    randomise: () => replace(randomDraft(rules), t('placing.placedAtRandom')),
    clear: () => replace(emptyDraft(rules), t('placing.cleared')),
    refuse: setRefusal,
  };
}
