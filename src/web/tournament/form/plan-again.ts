import { isSolo, PRESET_NAMES, presets } from '../../../games/catalog.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import type { TournamentView } from '../../../tournament/view.ts';
import { type RulesChoice, withSettings } from '../../rules/choice.ts';
import { FIRST_PLAN, type Plan } from './plan.ts';

/** The form, filled in as a finished tournament was. */
export function planAgain(view: TournamentView): Plan {
  const { name, format, bestOf, pace, order, seeded, brokenRows, durationSeconds } = view;
  const carried = view.entrants.flatMap(({ id, out }) => (out === 'withdrawn' ? [] : id));
  return {
    ...FIRST_PLAN,
    ...{ name, format, bestOf, pace, order, seeded, brokenRows, carried },
    choice: nearestChoice(view),
    labels: view.labels ?? null,
    count: 0,
    rounds: roundsAsked(view, carried.length),
    // Three decimals tell every second apart.
    minutes: durationSeconds ? Number((durationSeconds / 60).toFixed(3)) : undefined,
    clock: view.secondsPerMove,
    noShowSeconds: pace === 'manual' ? FIRST_PLAN.noShowSeconds : view.noShowSeconds,
  };
}

/** A view has the rules, and not the preset that they came from. */
function nearestChoice({ game, rules }: TournamentView): RulesChoice {
  const changes = (choice: RulesChoice): number => Object.keys(choice.rules).length;
  return PRESET_NAMES.filter((name) => presets[name].game === game && !isSolo(presets[name]))
    .map((preset) => withSettings({ preset, rules: {} }, rules))
    .reduce((best, choice) => (changes(choice) < changes(best) ? choice : best));
}

/** Undefined for the usual number, which then follows the size of the new field. */
function roundsAsked(view: TournamentView, entrants: number): number | undefined {
  const { rounds } = formats[view.format];
  const asked = rounds?.planned({ entrants, rounds: view.roundsCut?.from ?? view.rounds });
  return asked === rounds?.planned({ entrants }) ? undefined : asked;
}
