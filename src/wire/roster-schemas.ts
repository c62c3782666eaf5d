// `Roster` describes the answer in the OpenAPI document; the library's type is the source.
import { z } from 'zod';

const Choice = z.string().max(200, 'must have at most 200 characters').optional();
const Samples = z.array(z.string());
const Coded = z.object({ code: z.string(), values: z.record(z.string(), z.unknown()).optional() });

export const RosterQuery = z.strictObject({
  column: Choice.describe('A header, a letter or a number from 1. Join several with commas: C,B.'),
  table: Choice.describe('The title of a sheet or a table, or its number from 1.'),
  encoding: Choice.describe('A WHATWG label, such as windows-1250.'),
});
export type RosterQuery = z.infer<typeof RosterQuery>;

export const Roster = z.object({
  names: z.array(z.string()),
  column: z.string().nullable().describe('What the names were read from; null for a plain list.'),
  columns: z.array(
    z.object({
      letter: z.string(),
      header: z.string().nullable(),
      samples: Samples,
      chosen: z.boolean(),
    }),
  ),
  tables: z.array(
    z.object({
      title: z.string(),
      fromRow: z.int().optional().describe('Where it begins, if the file gives it no title.'),
      samples: Samples,
      chosen: z.boolean(),
    }),
  ),
  encoding: z.string().nullable().describe('The one that was used; null for a workbook.'),
  encodings: z
    .array(z.object({ encoding: z.string(), language: z.string(), samples: Samples }))
    .describe('How each encoding would read the names. Empty if the file is Unicode.'),
  skipped: z.array(z.object({ row: z.int(), text: z.string(), reason: z.string(), cause: Coded })),
  warnings: z.array(z.string()),
  remarks: z.array(Coded).describe('The warnings, for a client that words them itself.'),
});
