import { hasCells } from '../../../games/battleship/cell.ts';
import { games, type Variant } from '../../../games/catalog.ts';
import type { Level } from '../../../match/log.ts';
import type { Labels } from '../../../messages/labels.ts';
import type { RosterChoices } from '../../../roster/roster.ts';
import { type Outline, proposeClock } from '../../../tournament/forecast.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_ENTRANTS } from '../../../tournament/limits.ts';
import { FORMATS, type FormatName, type Settings } from '../../../tournament/log.ts';
import { DEFAULT_NO_SHOW_SECONDS } from '../../../tournament/settings.ts';
import type { NewEntrant, NewTournament } from '../../../wire/tournament-requests.ts';
import { t } from '../../language/speaker.ts';
import type { RulesChoice } from '../../rules/choice.ts';

/** The form as filled in so far. It keeps answers that no longer apply, in case they do again. */
export interface Plan
  extends Pick<
    Settings,
    'name' | 'format' | 'bestOf' | 'pace' | 'order' | 'seeded' | 'brokenRows'
  > {
  readonly choice: RulesChoice;
  readonly labels: Labels | null;
  readonly source: 'paste' | 'file' | 'count' | 'link';
  readonly pasted: string;
  readonly rosterChoices: RosterChoices;
  /** Run again: the entrants of the finished tournament who play in the new one. */
  readonly carried: readonly string[];
  /** The number of unnamed entrants, or of those expected to join by link. */
  readonly count: number | undefined;
  readonly computers: number | undefined;
  readonly level: Level;
  readonly rounds: number | undefined;
  readonly minutes: number | undefined;
  readonly clock: number | null | 'proposed';
  readonly noShowSeconds: number | null;
}

export interface PlanProps {
  readonly plan: Plan;
  onChange(change: Partial<Plan>): void;
}

export const FIRST_PLAN: Plan = {
  name: '',
  choice: { preset: 'classic', rules: {} },
  labels: null,
  pace: 'automatic',
  source: 'paste',
  pasted: '',
  rosterChoices: {},
  carried: [],
  count: 8,
  computers: 0,
  level: 'medium',
  format: 'single-elimination',
  bestOf: 1,
  order: 'listed',
  seeded: false,
  rounds: undefined,
  brokenRows: false,
  minutes: 45,
  clock: 'proposed',
  noShowSeconds: DEFAULT_NO_SHOW_SECONDS,
};

export function isListed({ source }: Plan): boolean {
  return source === 'paste' || source === 'file';
}

/** Whatever was typed, as a number that is safe to count with. The form refuses the rest. */
function whole(typed: number | undefined): number {
  return Math.min(Math.max(0, Math.floor(typed ?? 0)), MAX_ENTRANTS);
}

export function outlineOf(plan: Plan, variant: Variant, names: readonly string[]): Outline {
  const { format, bestOf, pace } = plan;
  const people = isListed(plan) ? names.length : whole(plan.count);
  const entrants = plan.carried.length + people + whole(plan.computers);
  return { variant, format, bestOf, pace, entrants, ...formatSettingsOf(plan) };
}

/** Those that the chosen format accepts, and those that it fixes. */
function formatSettingsOf(plan: Plan): Partial<Settings> {
  const { accepts, fixed } = formats[plan.format];
  const values = {
    seeded: plan.seeded,
    rounds: whole(plan.rounds) || null,
    durationSeconds: Math.round((plan.minutes ?? 0) * 60),
  };
  return { ...Object.fromEntries(accepts.map((name) => [name, values[name]])), ...fixed };
}

/** What the plan's games would take in each of the other formats that its room can play. */
export function alternativesTo(plan: Plan, outline: Outline): Outline[] {
  const { variant, entrants, bestOf, pace } = outline;
  return formatsFor(plan)
    .filter((format) => format !== plan.format && entrants <= formats[format].maxEntrants)
    .map((format) => ({
      variant,
      entrants,
      bestOf,
      pace,
      format,
      ...formatSettingsOf({ ...plan, format }),
    }));
}

export function formatsFor({ pace }: Pick<Plan, 'pace'>): FormatName[] {
  return FORMATS.filter((format) => (formats[format].fixed?.pace ?? pace) === pace);
}

export function clockOf({ clock, minutes }: Plan, outline: Outline): number | null {
  return clock === 'proposed' ? proposeClock(outline, minutes) : clock;
}

/** Stored as if the organiser had typed it, so that the whole room and the CSV have the same. */
export function numberedName(index: number): string {
  return t('planning.numberedPlayerName', { index });
}

export function requestOf(plan: Plan, variant: Variant, names: readonly string[]): NewTournament {
  const { format, bestOf, pace, order, source } = plan;
  const people = isListed(plan) ? names.map((name) => ({ name })) : [];
  const computers = Array<NewEntrant>(whole(plan.computers)).fill({ computer: plan.level });
  const numbered = Array.from(
    { length: source === 'count' ? whole(plan.count) : 0 },
    (_, index) => ({ name: numberedName(index) }),
  );
  return {
    name: plan.name.trim() || t('planning.defaultName'),
    ...plan.choice,
    labels: hasCells(variant.rules) ? plan.labels : null,
    format,
    bestOf,
    pace,
    order,
    entrants: [...people, ...computers, ...numbered],
    joining: source === 'link',
    ...formatSettingsOf(plan),
    brokenRows: Boolean(games[variant.game].breakRow) && plan.brokenRows,
    secondsPerMove: clockOf(plan, outlineOf(plan, variant, names)),
    noShowSeconds: pace === 'manual' ? null : plan.noShowSeconds,
  };
}
