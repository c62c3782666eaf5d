// What is stored of a class. Every later release must read these shapes: add, never change.
import type { Pair } from '../core/seat.ts';
import type { Variant } from '../games/catalog.ts';
import type { Labels } from '../messages/labels.ts';
import type { Settings as EventSettings } from '../tournament/log.ts';

/** Members are numbered from 1, in the order in which they were added. */
export type MemberId = `m${number}`;

export interface Settings {
  /** A language's tag, or null to leave it to each device. */
  readonly language: string | null;
  /** How the class's games name their cells, or null to leave it to each device. */
  readonly labels: Labels | null;
  readonly hints: boolean;
  /** Members may challenge each other between events. */
  readonly challenges: boolean;
  /** The rules of those games; null for the latest event's. */
  readonly preset: string | null;
  /** Whoever has the code may add their own name. */
  readonly newcomers: boolean;
  readonly hideLowerHalf: boolean;
}

/** The only kind of record that holds a member's name, so that erasing finds them all. */
export interface Named {
  readonly member: MemberId;
  readonly name: string;
  /** 2 for "Kim (2)". It is stored, so that nobody's label changes when another member goes. */
  readonly namesake?: number;
}

export interface Setup {
  readonly id: string;
  readonly at: number;
  readonly name: string;
  readonly teacherHash: string;
  readonly settings: Partial<Settings>;
  readonly members: readonly Named[];
}

/** A copy of what the season needs from an event, so that opening a class reads no old event. */
export interface Outcome {
  readonly over: boolean;
  /** The members who were entered, by their place in the class's list, from 0. */
  readonly entered: readonly number[];
  /** Theirs, in that order, with 0 for no place. Empty until it is over. */
  readonly ranks: readonly number[];
  /** How many earned a place, computers too. */
  readonly placed: number;
}

export type Entry = { readonly at: number } & (
  | { readonly type: 'settings'; name?: string | undefined; settings: Partial<Settings> }
  | { readonly type: 'teacher'; teacherHash: string }
  | { readonly type: 'sharing'; guestHash: string | null }
  | { readonly type: 'add'; members: Named[]; key?: string | undefined }
  | ({ readonly type: 'rename' } & Named)
  | { readonly type: 'remove' | 'restore' | 'erase'; member: MemberId }
  // Their events and games have the name that the class gives them, or none if they were erased.
  | { readonly type: 'renamed-everywhere'; member: MemberId }
  // A name was replaced in the records before this one.
  | { readonly type: 'rewritten' }
  // Begins a lesson, or changes the one under way.
  | { readonly type: 'lesson'; code: string; until: number }
  | { readonly type: 'lesson-end' }
  // `pinHash` comes with a member's first sign-in, and `address` after wrong PINs from there.
  | {
      readonly type: 'sign-in';
      member: MemberId;
      tokenHash: string;
      pinHash?: string;
      address?: string;
      own?: true;
    }
  // Without a token, on every device.
  | { readonly type: 'sign-out'; member: MemberId; tokenHash?: string | undefined }
  | { readonly type: 'arrive' | 'reset-pin'; member: MemberId }
  // An address is always a hash.
  | { readonly type: 'wrong-pin'; member: MemberId; address: string }
  // The right code came from an address that had sent too many wrong ones.
  | { readonly type: 'kept-out'; address: string }
  // `address` is the teacher's own.
  | { readonly type: 'unlock'; address: string }
  | ({ readonly type: 'event'; event: string; key?: string | undefined } & EventSettings)
  | ({ readonly type: 'outcome'; event: string } & Outcome)
  // `ruling`: the event's desk is about to act, so its outcome must be looked at again.
  | { readonly type: 'ruling' | 'event-deleted'; event: string }
  | { readonly type: 'counting'; event: string; counts: boolean }
  | { readonly type: 'season' }
  | {
      readonly type: 'task';
      task: string;
      name: string;
      variant: Variant;
      deadline: number | null;
      secret: string;
      key?: string | undefined;
    }
  | {
      readonly type: 'task-changed';
      task: string;
      name?: string | undefined;
      deadline?: number | null | undefined;
    }
  | { readonly type: 'task-deleted'; task: string }
  | { readonly type: 'challenge'; member: MemberId; to: MemberId | 'anyone' | null }
  | { readonly type: 'game'; match: string; between: Pair<MemberId> }
  | { readonly type: 'game-over'; match: string }
);
