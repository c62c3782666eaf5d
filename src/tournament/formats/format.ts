import type { Refusal } from '../../core/result.ts';
import type { Pair, Seat } from '../../core/seat.ts';
import type { EntrantId, Entry, Settings, Setup } from '../log.ts';
import type { Pairing } from '../pairing.ts';
import type { Ranking } from '../standings.ts';
import type { Tournament } from '../state.ts';

/** The settings that only some formats take. */
export const FORMAT_SETTINGS = ['seeded', 'rounds', 'durationSeconds'] as const;
export type FormatSetting = (typeof FORMAT_SETTINGS)[number];

/** All that the length of an event depends on, as far as its format goes. */
export type Extent = Partial<Pick<Settings, FormatSetting>> & { readonly entrants: number };

/** How many pairings are played in all, and how many of them must follow one another. */
export interface Size {
  readonly pairings: number;
  readonly stages: number;
}

/**
 * Logs name pairings by number, so what `plan` and `admit` return for a given field and rulebook is
 * part of the stored format. What `pairNext` and `starter` decide is recorded, and may change.
 */
export interface Format {
  /** For the API's sentences. The app has its own. */
  readonly title: string;
  readonly maxEntrants: number;
  /** Losers go out, and the pairings make a bracket. */
  readonly knockout: boolean;
  /** The join link goes on working after the start. */
  readonly joinsLate?: true;
  /** It pairs only those whose page is open, or whose program has asked for its turns. */
  readonly pairsPresent?: true;

  readonly accepts: readonly FormatSetting[];
  /** The settings about which it leaves no choice. */
  readonly fixed?: Partial<Pick<Settings, 'seeded' | 'bestOf' | 'pace'>>;
  /** What is wrong with the values of the settings that it accepts. */
  findConflict?(extent: Extent): Refusal | undefined;

  /** For two entrants or more. */
  size(extent: Extent, secondsPerGame: number): Size;
  /** If it goes in rounds, each paired when the one before is complete: how many. */
  readonly rounds?: {
    most(entrants: number): number;
    planned(extent: Extent): number;
  };

  /** The pairings that can be laid out at the start, each before those that it feeds. */
  plan(field: readonly EntrantId[], setup: Pick<Setup, 'seeded' | 'rulebook'>): Pairing[];
  /** If it pairs as it goes: the entry that is due now, if any. Entrants may then step out. */
  pairNext?(tournament: Tournament, now: number): Entry | undefined;
  /** When `pairNext` may have something to say although nothing has happened. */
  nextDueAt?(tournament: Tournament): number;
  /** The new or changed pairings that let a latecomer in, if there is room. */
  admit(tournament: Tournament, latecomer: EntrantId): Pairing[] | undefined;
  /** Who begins a pairing. By default, whoever has begun fewer of theirs. */
  starter?(tournament: Tournament, opponents: Pair<EntrantId>): Seat;
  rank(tournament: Tournament): Ranking;
}
