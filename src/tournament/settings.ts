import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { isWhole } from '../core/settings.ts';
import { counted } from '../core/words.ts';
import { chooseVariant, isSolo, type Variant } from '../games/catalog.ts';
import { formats } from './formats/catalog.ts';
import { mostSwissRounds } from './formats/swiss.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from './limits.ts';
import type { FormatName, Settings } from './log.ts';

export const DEFAULT_NO_SHOW_SECONDS = 180;

export type Choices = Pick<Settings, 'name'> & {
  readonly preset: string;
  readonly rules?: object | undefined;
} & Partial<Omit<Settings, 'name' | 'variant'>>;

/** Fills in the defaults. `joining` says whether more entrants are expected than those counted. */
export function chooseSettings(
  choices: Choices,
  entrants: number,
  joining: boolean,
): Result<Settings> {
  const variant = chooseVariant(choices.preset, choices.rules);
  if (!variant.ok) return variant;
  const { name, format = 'single-elimination', bestOf = 1, pace = 'automatic' } = choices;
  const { noShowSeconds = pace === 'manual' ? null : DEFAULT_NO_SHOW_SECONDS } = choices;
  const settings: Settings = {
    name,
    variant: variant.value,
    format,
    bestOf,
    pace,
    order: choices.order ?? 'listed',
    seeded: choices.seeded ?? format === 'double-elimination',
    rounds: choices.rounds ?? null,
    brokenRows: choices.brokenRows ?? false,
    secondsPerMove: choices.secondsPerMove ?? null,
    noShowSeconds,
  };
  const expected = joining ? formats[format].maxEntrants : entrants;
  const conflict = findConflict(settings, expected);
  return (
    refuseIfSolo(variant.value) ??
    refuseIfTooMany(format, entrants) ??
    refuseIfTooFew(expected) ??
    (conflict ? refuse('invalid-setting', conflict) : ok(settings))
  );
}

function findConflict(settings: Settings, entrants: number): string | undefined {
  const { variant, format, bestOf, seeded, rounds, brokenRows } = settings;
  if (!isWhole(bestOf, 1, MAX_BEST_OF) || bestOf % 2 === 0) {
    return `bestOf must be an odd number from 1 to ${MAX_BEST_OF}, not ${bestOf}.`;
  }
  if (brokenRows && variant.game !== 'kayles') return 'brokenRows is only for Kayles.';
  if (!seeded && format === 'double-elimination') return 'Double elimination is always seeded.';
  if (seeded && !format.endsWith('elimination')) return 'seeded is only for elimination formats.';
  if (rounds === null) return undefined;
  if (format !== 'swiss') return 'rounds is only for the swiss format.';
  const most = mostSwissRounds(entrants);
  return isWhole(rounds, 1, most)
    ? undefined
    : `rounds must be from 1 to ${most} for ${entrants} entrants, not ${rounds}: more cannot always be paired without a rematch.`;
}

export function refuseIfSolo(variant: Variant): Refusal | undefined {
  if (!isSolo(variant)) return undefined;
  return refuse('solo-rules', 'A tournament needs rules for two players, and these are solo.');
}

export function refuseIfTooMany(format: FormatName, entrants: number): Refusal | undefined {
  const { title, maxEntrants } = formats[format];
  if (entrants <= maxEntrants) return undefined;
  return refuse('too-many-entrants', `${title} takes at most ${maxEntrants} entrants.`);
}

export function refuseIfTooFew(entrants: number): Refusal | undefined {
  if (entrants >= MIN_ENTRANTS) return undefined;
  return refuse(
    'too-few-entrants',
    `A tournament needs at least ${MIN_ENTRANTS} entrants, and this one has ${counted(entrants, 'entrant')}.`,
  );
}
