import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { isWhole } from '../core/settings.ts';
import { counted, either, quote } from '../core/words.ts';
import { GAME_NAMES, games, isSolo, type Variant } from '../games/catalog.ts';
import { formats } from './formats/catalog.ts';
import { FORMAT_SETTINGS } from './formats/format.ts';
import { MAX_BEST_OF, MIN_ENTRANTS } from './limits.ts';
import { FORMATS, type FormatName, type Settings } from './log.ts';

export const DEFAULT_NO_SHOW_SECONDS = 180;

/** Null labels leave each player their own, whatever an earlier event fixed. */
type Changes = Partial<Omit<Settings, 'labels'>> & { readonly labels?: Settings['labels'] | null };

export type Choices = Pick<Settings, 'name' | 'variant'> & Changes;

/** Fills in the defaults. `joining` says whether more entrants are expected than those counted. */
export function chooseSettings(
  choices: Choices,
  entrants: number,
  joining: boolean,
): Result<Settings> {
  const { name, variant, format = 'single-elimination', bestOf = 1, pace = 'automatic' } = choices;
  const { noShowSeconds = pace === 'manual' ? null : DEFAULT_NO_SHOW_SECONDS } = choices;
  const settings: Settings = {
    name,
    variant,
    format,
    bestOf,
    pace,
    order: choices.order ?? 'listed',
    seeded: choices.seeded ?? formats[format].fixed?.seeded ?? false,
    rounds: choices.rounds ?? null,
    durationSeconds: choices.durationSeconds ?? null,
    brokenRows: choices.brokenRows ?? false,
    ...(choices.labels && { labels: choices.labels }),
    secondsPerMove: choices.secondsPerMove ?? null,
    noShowSeconds,
  };
  const expected = joining ? formats[format].maxEntrants : entrants;
  return (
    refuseIfSolo(variant) ??
    refuseIfTooMany(format, entrants) ??
    refuseIfTooFew(expected) ??
    findConflict(settings, expected) ??
    ok(settings)
  );
}

/** The choices of an earlier event with some changed, less those that the changes leave no room for. */
export function changedChoices(earlier: Settings, changes: Changes): Choices {
  const { format = earlier.format, variant = earlier.variant, pace = earlier.pace } = changes;
  const { accepts, fixed } = formats[format];
  const unfit = FORMAT_SETTINGS.filter(
    (name) => format !== earlier.format && !accepts.includes(name),
  );
  return {
    ...earlier,
    ...Object.fromEntries(unfit.map((name) => [name, undefined])),
    ...(pace !== earlier.pace && { noShowSeconds: undefined }),
    brokenRows: earlier.brokenRows && Boolean(games[variant.game].breakRow),
    ...fixed,
    ...changes,
  };
}

function findConflict(settings: Settings, entrants: number): Refusal | undefined {
  const { variant, bestOf, brokenRows } = settings;
  const { title, fixed = {}, accepts, findConflict: findOwn } = formats[settings.format];
  if (!isWhole(bestOf, 1, MAX_BEST_OF) || bestOf % 2 === 0) {
    return refuseSetting(
      'bestOf',
      `bestOf must be an odd number from 1 to ${MAX_BEST_OF}, not ${bestOf}.`,
    );
  }
  if (brokenRows && !games[variant.game].breakRow) {
    const fitting = GAME_NAMES.filter((game) => games[game].breakRow).map(
      (game) => game[0]!.toUpperCase() + game.slice(1),
    );
    return refuseSetting('brokenRows', `brokenRows is only for ${either(fitting)}.`);
  }
  for (const [name, value] of Object.entries(fixed)) {
    if (settings[name as keyof Settings] !== value)
      return refuseSetting(name, `${title} always has ${name} ${quote(value)}.`);
  }
  const stray = FORMAT_SETTINGS.find(
    (name) => (settings[name] ?? false) !== false && !accepts.includes(name) && !(name in fixed),
  );
  if (!stray) return findOwn?.({ ...settings, entrants });
  const fitting = FORMATS.filter((format) => formats[format].accepts.includes(stray));
  return refuseSetting(stray, `${stray} is only for the ${either(fitting)} format.`);
}

function refuseSetting(setting: string, detail: string): Refusal {
  return refuse('invalid-setting', detail, { cause: 'form', setting });
}

export function refuseIfSolo(variant: Variant): Refusal | undefined {
  if (!isSolo(variant)) return undefined;
  return refuse('solo-rules', 'A tournament needs rules for two players, and these are solo.');
}

export function refuseIfTooMany(format: FormatName, entrants: number): Refusal | undefined {
  const { title, maxEntrants } = formats[format];
  if (entrants <= maxEntrants) return undefined;
  return refuse('too-many-entrants', `${title} takes at most ${maxEntrants} entrants.`, {
    most: maxEntrants,
  });
}

export function refuseIfTooFew(entrants: number): Refusal | undefined {
  if (entrants >= MIN_ENTRANTS) return undefined;
  return refuse(
    'too-few-entrants',
    `A tournament needs at least ${MIN_ENTRANTS} entrants, and this one has ${counted(entrants, 'entrant')}.`,
    { least: MIN_ENTRANTS, entrants },
  );
}
