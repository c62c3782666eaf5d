// What a room's page is sent. None of it is a public contract.
import type { Coded } from '../messages/speaker.ts';

export const ROOM_NAME = /^[a-z0-9-]{1,40}$/;
export const ROOM_NAME_RULE = "A room's name is 1 to 40 of a-z, 0-9 and -.";

/** What the host's routes call the games at the server's root, which are in no named room. */
export const ROOT_ROOM = '_root';

export const REQUESTS_PER_ROOM = 50;
/** A path, a body or an answer is cut to this many characters. */
export const MAX_RECORDED_LENGTH = 400;

export type ExerciseName = Coded<'rooms.exercise'>['code'];

/** By an exercise's own rules. The record stores these codes, so they keep their names. */
export type Declined = Coded<'rooms.why'>;

/** Why a request was refused. */
export type Why =
  | Declined
  | { readonly code: 'no-route'; readonly values?: undefined }
  /** By the game or the server. */
  | { readonly code: 'refusal'; readonly values: { code: string; values: object | undefined } }
  /** From the record of version 1.1.0. */
  | { readonly code: 'sentence'; readonly values: { sentence: string } };

export interface RoomRequest {
  /** Grows with time. */
  readonly id: number;
  readonly at: number;
  readonly method: string;
  /** From the room's base URL. */
  readonly path: string;
  readonly body: string;
  readonly status: number;
  readonly answer: string;
  /** Absent if it was not refused. */
  readonly why?: Why;
}

/** Cells go by their names, such as `B7`. */
export interface RoomSea {
  /** Only the host's list has any. */
  readonly ships: readonly (readonly string[])[];
  readonly marks: Readonly<Record<string, 'miss' | 'hit' | 'sunk'>>;
}

/** One interface's game, with nothing in it that the interface keeps secret. */
export interface ShownGame {
  /** A sentence for each. */
  readonly standing: readonly Coded<'rooms.standing'>[];
  readonly sea?: RoomSea;
  readonly row?: string;
}

export interface RoomGame extends ShownGame {
  readonly exercise: ExerciseName;
  /** The exercise and the standing in English, for a program that lists the host's rooms. */
  readonly title: string;
  readonly caption: string;
}

export interface RoomView {
  readonly name: string;
  readonly games: readonly RoomGame[];
  /** The newest first. */
  readonly requests: readonly RoomRequest[];
}

export interface RoomSummary {
  readonly name: string;
  readonly games: readonly RoomGame[];
  readonly latest: RoomRequest | null;
  /** How many of the latest requests were refused, one after another. */
  readonly refusedInARow: number;
}
