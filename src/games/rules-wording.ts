// Rules and settings in words, for any game. They are long, so only the pages that show them import this.
import { inWholeUnits } from '../core/durations.ts';
import type { RefusalValues } from '../core/refusals.ts';
import type { Refusal } from '../core/result.ts';
import type { RulesWording, SettingWords } from '../core/wording.ts';
import type { Speaker } from '../messages/speaker.ts';
import { battleshipRulesWording } from './battleship/rules-wording.ts';
import { type GameName, games, type PresetName, type Variant } from './catalog.ts';
import { kaylesRulesWording } from './kayles/rules-wording.ts';
import { presetTitle } from './wording.ts';

const wordings: { readonly [Name in GameName]: RulesWording<Variant<Name>['rules']> } = {
  battleship: battleshipRulesWording,
  kayles: kaylesRulesWording,
};

/** Every setting, in plain sentences. */
export function explainRules<Name extends GameName>(
  speaker: Speaker,
  { game, rules }: Variant<Name>,
): string[] {
  return wordings[game].explain(speaker, rules);
}

export function explainClock({ t }: Speaker, seconds: number): string {
  return t('rules.clock', inWholeUnits(seconds));
}

/** Its title, and what sets it apart. */
export function describePreset(speaker: Speaker, preset: PresetName): string {
  const gist = speaker.t(`rules.gist.${preset}`);
  return speaker.t('rules.titleAndGist', { title: presetTitle(speaker, preset), gist });
}

export interface WordedSetting {
  readonly label: string;
  readonly shortLabel: string;
  readonly placeholder: string | undefined;
  /** Each value that its field offers, with its words. */
  readonly options: readonly (readonly [value: unknown, words: string])[];
}

function wordsOf(game: GameName, name: string): SettingWords {
  return Reflect.get(wordings[game].settings, name);
}

export function wordSetting({ t, number }: Speaker, game: GameName, name: string): WordedSetting {
  const { label, shortLabel = label, placeholder, option } = wordsOf(game, name);
  const { field } = games[game].settings[name]!;
  return {
    label: t(label),
    shortLabel: t(shortLabel),
    placeholder: placeholder && t(placeholder),
    options: ('options' in field ? field.options : []).map((value) => [
      value,
      typeof value === 'number' ? number(value) : t(option!(String(value))),
    ]),
  };
}

/** A refusal of rules, in the labels of a form. Undefined if it is about no setting of the game. */
export function adviseOn(speaker: Speaker, game: GameName, refusal: Refusal): string | undefined {
  switch (refusal.code) {
    case 'invalid-setting':
      return adviseOnSetting(speaker, game, refusal.values);
    case 'conflicting-settings': {
      const [one, another] = Object.entries(refusal.values.conflict).map(([name, value]) => {
        const { label, options } = wordSetting(speaker, game, name);
        const option = options.find(([each]) => each === value)?.[1];
        return option ? speaker.t('rules.labelAndOption', { label, option }) : label;
      });
      return speaker.t('rules.advice.conflict', { one: one!, another: another! });
    }
    case 'fleet-does-not-fit': {
      const { layouts, ...board } = refusal.values;
      return speaker.t(layouts === 0 ? 'rules.advice.noLayout' : 'rules.advice.oneLayout', board);
    }
    default:
      return undefined;
  }
}

function adviseOnSetting(
  speaker: Speaker,
  game: GameName,
  flaw: RefusalValues['invalid-setting'],
): string | undefined {
  const { t } = speaker;
  const { setting = '' } = flaw;
  const field = games[game].settings[setting]?.field;
  if (!field) return undefined;
  const own = wordsOf(game, setting).advise?.(speaker, flaw);
  if (own) return own;
  const { label, shortLabel } = wordSetting(speaker, game, setting);
  if (field.kind === 'number') return t('rules.advice.wholeNumber', { label, ...field });
  if (field.kind !== 'several') return t('rules.advice.unusable', { label: shortLabel });
  return t('rules.advice.tickOne', { label });
}
