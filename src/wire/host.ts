// The host's routes, as the OpenAPI document describes them.

import { z } from 'zod';
import { GAME_NAMES, PRESET_NAMES } from '../games/catalog.ts';

const Text = z.string().max(400, 'must have at most 400 characters');

export const HostQuery = z.strictObject({
  search: Text.optional().describe('Part of a name, in any case; or an id, or a link.'),
  after: Text.optional().describe('The `next` of the page before.'),
});
export type HostQuery = z.infer<typeof HostQuery>;

export const Blanking = z.strictObject({
  name: Text,
  id: Text.optional().describe('Only in this match, tournament or class. Left out, everywhere.'),
});
export type Blanking = z.infer<typeof Blanking>;

const Next = z.string().nullable().describe('Null on the last page.');

const StoredItem = z.object({
  id: z.string(),
  title: z.string().describe("A tournament's or a class's name, or a match's rules."),
  game: z.enum(GAME_NAMES).optional().describe("A match's."),
  preset: z.enum(PRESET_NAMES).optional().describe("A match's, unless it has house rules."),
  createdAt: z.number().nullable().describe('Milliseconds since 1970; null if it is damaged.'),
  endedAt: z.number().nullable(),
  tournament: z.string().nullable().describe('The tournament that a match belongs to.'),
  class: z.string().optional().describe('The class that an event or a game belongs to.'),
  names: z.array(z.string()).describe('Up to 100, with those that fit the search first.'),
  moreNames: z.int(),
});
export type StoredItem = z.infer<typeof StoredItem>;

export const StoredItems = z.object({ items: z.array(StoredItem), next: Next });
export const StoredRooms = z.object({
  items: z.array(z.object({ name: z.string(), refusedInARow: z.int() })),
  next: Next,
});

export interface HostPage<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

const Erased = z.object({
  lingers: z
    .boolean()
    .optional()
    .describe('True while another program reads the SQLite file, and so keeps a copy on disk.'),
});
export type Erased = z.infer<typeof Erased>;

export const Deleted = Erased.extend({ deleted: z.literal(true) });
export type Deleted = z.infer<typeof Deleted>;

export const Blanked = Erased.extend({
  blanked: z.int().describe('Matches, tournaments and classes changed.'),
});
export type Blanked = z.infer<typeof Blanked>;
