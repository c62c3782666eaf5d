import { ok, type Result, refuse } from '../../core/result.ts';
import { isRecord } from '../../core/settings.ts';
import { chooseVariant, type PresetName, presets } from '../../games/catalog.ts';

/** House rules as the API takes them: a preset, and the settings that differ from it. */
export interface RulesChoice {
  readonly preset: PresetName;
  readonly rules: Readonly<Record<string, unknown>>;
}

export function withSettings({ preset, rules }: RulesChoice, change: object): RulesChoice {
  const usual: Record<string, unknown> = { ...presets[preset].rules };
  const differing = Object.entries({ ...rules, ...change }).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(usual[name]),
  );
  return { preset, rules: Object.fromEntries(differing) };
}

export function formatChoice({ preset, rules }: RulesChoice): URLSearchParams {
  const differs = Object.keys(rules).length > 0;
  return new URLSearchParams({ preset, ...(differs && { rules: JSON.stringify(rules) }) });
}

export function parseChoice(query: URLSearchParams): Result<RulesChoice> {
  const preset = query.get('preset') ?? 'classic';
  const rules = parseJson(query.get('rules') ?? '{}');
  if (!isRecord(rules)) return refuse('invalid-link', 'Part of the link seems to be missing.');
  const variant = chooseVariant(preset, rules);
  if (!variant.ok) return variant;
  return ok(withSettings({ preset: preset as PresetName, rules: {} }, variant.value.rules));
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
