// Where names stand in a stored setup or entry. They are indexed, so that the host can search.
import { foldName } from '../../core/names.ts';
import { isRecord } from '../../core/settings.ts';
import { games, type Variant } from '../../games/catalog.ts';
import type { Change } from './records.ts';

/** The fields that hold people, each of whom has a `name`, as the record itself may. */
const PEOPLE = ['players', 'entrants', 'entrant', 'members'];

type Stored = Record<string, unknown>;

/** Whether a record with a name, in a log with this setup, is about a certain person. */
export type IsPerson = (record: Stored, setup: Stored) => boolean;

export function namesIn(record: unknown): string[] {
  if (Array.isArray(record)) return record.flatMap(namesIn);
  if (!isRecord(record)) return [];
  const names = typeof record.name === 'string' ? [record.name] : [];
  for (const field of PEOPLE) if (record[field]) names.push(...namesIn(record[field]));
  if (record.variant) names.push(...namesInRules(record.variant as Variant));
  return names;
}

export function withNames(record: unknown, rename: (name: string) => string): unknown {
  if (Array.isArray(record)) return record.map((item) => withNames(item, rename));
  if (!isRecord(record)) return record;
  const renamed = { ...record };
  if (typeof record.name === 'string') renamed.name = rename(record.name);
  for (const field of PEOPLE) if (record[field]) renamed[field] = withNames(record[field], rename);
  if (record.variant) renamed.variant = withRulesBlanked(record.variant as Variant, rename);
  return renamed;
}

/** One person gets this name, whatever they were called, and whoever else is called so. */
export function withPersonNamed(
  record: unknown,
  isPerson: (record: Stored) => boolean,
  name: string,
): unknown {
  if (Array.isArray(record)) return record.map((item) => withPersonNamed(item, isPerson, name));
  if (!isRecord(record)) return record;
  const renamed = { ...record };
  if (typeof record.name === 'string' && isPerson(record)) {
    Object.assign(renamed, { name, namesake: undefined });
  }
  for (const field of PEOPLE) {
    if (record[field]) renamed[field] = withPersonNamed(record[field], isPerson, name);
  }
  return renamed;
}

function namesInRules({ game, rules }: Variant): string[] {
  try {
    return games[game].typedNames?.in(rules) ?? [];
  } catch {
    // A damaged log must not stop a migration or an erasure.
    return [];
  }
}

function withRulesBlanked(variant: Variant, rename: (name: string) => string): unknown {
  const names = namesInRules(variant).filter((name) => rename(name) !== name);
  if (names.length === 0) return variant;
  return { ...variant, rules: games[variant.game].typedNames!.without(names, variant.rules) };
}

export interface NameRow {
  readonly log_id: string;
  readonly name: string;
  readonly folded: string;
}

export type ToJson = (value: unknown) => string;

export function nameRows(id: string, records: unknown, toJson: ToJson): NameRow[] {
  return namesIn(records).map((name) => ({
    log_id: id,
    name: toJson(name),
    folded: toJson(foldName(name)),
  }));
}

export function nameRowsOf({ append, open = [] }: Change, toJson: ToJson): NameRow[] {
  const rows = append ? nameRows(append.id, append.entries, toJson) : [];
  for (const { id, setup } of open) rows.push(...nameRows(id, setup, toJson));
  return rows;
}
