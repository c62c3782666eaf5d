import { ok, type Result, refuseInApp } from '../../core/result.ts';
import { isRecord, jsonOrText, readSettings } from '../../core/settings.ts';
import { chooseVariant, games, type PresetName, presets } from '../../games/catalog.ts';

/** House rules as the API takes them: a preset, and the settings that override it. */
export interface RulesChoice {
  readonly preset: PresetName;
  readonly rules: Readonly<Record<string, unknown>>;
}

/** The overrides that the preset does not have already. */
export function differences({ preset, rules }: RulesChoice): RulesChoice['rules'] {
  const usual: Record<string, unknown> = { ...presets[preset].rules };
  return Object.fromEntries(
    Object.entries(rules).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]),
    ),
  );
}

/** A setting that is put back as the preset has it stops being an override. */
export function withSettings({ preset, rules }: RulesChoice, change: object): RulesChoice {
  const others = Object.entries(rules).filter(([name]) => !(name in change));
  const changed = differences({ preset, rules: { ...change } });
  return { preset, rules: { ...Object.fromEntries(others), ...changed } };
}

export function formatChoice(choice: RulesChoice): URLSearchParams {
  const rules = differences(choice);
  const differs = Object.keys(rules).length > 0;
  return new URLSearchParams({
    preset: choice.preset,
    ...(differs && { rules: JSON.stringify(rules) }),
  });
}

/** Each setting must be sound. Whether they go together is left to the form, which can mend that. */
export function parseChoice(query: URLSearchParams): Result<RulesChoice> {
  const preset = (query.get('preset') ?? 'classic') as PresetName;
  const rules = jsonOrText(query.get('rules') ?? '{}');
  if (!isRecord(rules)) return refuseInApp('invalid-link');
  const base = chooseVariant(preset);
  if (!base.ok) return base;
  const read = readSettings({ ...base.value.rules, ...rules }, games[base.value.game].settings);
  return read.ok ? ok(withSettings({ preset, rules: {} }, read.value)) : read;
}
