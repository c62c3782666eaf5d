import type { NewEntrant, NewTournament } from '../../../client/tournament-requests.ts';
import { games, type Variant } from '../../../games/catalog.ts';
import type { Level } from '../../../match/log.ts';
import { type Outline, proposeClock } from '../../../tournament/forecast.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { MAX_ENTRANTS } from '../../../tournament/limits.ts';
import type { Settings } from '../../../tournament/log.ts';
import { DEFAULT_NO_SHOW_SECONDS } from '../../../tournament/settings.ts';
import type { RulesChoice } from '../../rules/choice.ts';

export const DEFAULT_NAME = 'Tournament';

/** The form as filled in so far. It keeps answers that no longer apply, in case they do again. */
export interface Plan
  extends Pick<
    Settings,
    'name' | 'format' | 'bestOf' | 'pace' | 'order' | 'seeded' | 'brokenRows'
  > {
  readonly choice: RulesChoice;
  readonly source: 'paste' | 'file' | 'count' | 'link';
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
  pace: 'automatic',
  source: 'paste',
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
  const entrants = (isListed(plan) ? names.length : whole(plan.count)) + whole(plan.computers);
  return { variant, format, bestOf, pace, entrants, ...formatSettingsOf(plan) };
}

/** Those that the chosen format accepts, and those that it fixes. */
function formatSettingsOf(plan: Plan): Partial<Settings> {
  const { accepts, fixed } = formats[plan.format];
  const values = {
    seeded: plan.seeded,
    rounds: whole(plan.rounds) || null,
    durationSeconds: whole(plan.minutes) * 60,
  };
  return { ...Object.fromEntries(accepts.map((name) => [name, values[name]])), ...fixed };
}

export function clockOf({ clock, minutes }: Plan, outline: Outline): number | null {
  return clock === 'proposed' ? proposeClock(outline, minutes) : clock;
}

export function requestOf(plan: Plan, variant: Variant, names: readonly string[]): NewTournament {
  const { format, bestOf, pace, order, source } = plan;
  const people = isListed(plan) ? names.map((name) => ({ name })) : [];
  const computers = Array<NewEntrant>(whole(plan.computers)).fill({ computer: plan.level });
  return {
    name: plan.name.trim() || DEFAULT_NAME,
    ...plan.choice,
    format,
    bestOf,
    pace,
    order,
    entrants: [...people, ...computers],
    count: source === 'count' ? plan.count : undefined,
    joining: source === 'link',
    ...formatSettingsOf(plan),
    brokenRows: Boolean(games[variant.game].breakRow) && plan.brokenRows,
    secondsPerMove: clockOf(plan, outlineOf(plan, variant, names)),
    noShowSeconds: pace === 'manual' ? null : plan.noShowSeconds,
  };
}
