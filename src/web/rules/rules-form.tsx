import './rules.css';
import {
  type ComponentProps,
  type ReactNode,
  useDeferredValue,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Result } from '../../core/result.ts';
import {
  chooseVariant,
  GAME_NAMES,
  type GameName,
  games,
  isSolo,
  PRESET_NAMES,
  type PresetName,
  presets,
  type Variant,
  variantOf,
} from '../../games/catalog.ts';
import { describePreset, wordSetting } from '../../games/rules-wording.ts';
import { gameTitle, presetTitle } from '../../games/wording.ts';
import { screensOf } from '../games/screens.ts';
import { list, speaker, t } from '../language/speaker.ts';
import { ChoiceField, SelectField } from '../ui/fields.tsx';
import { Alert } from '../ui/notice.tsx';
import { tellRulesRefusal } from './advice.ts';
import { differences, type RulesChoice, withSettings } from './choice.ts';
import { SettingFields } from './setting-fields.tsx';

/** The library's verdict. It may lag a keystroke, since a search decides it. */
export function useVariant(choice: RulesChoice): Result<Variant> {
  const settled = useDeferredValue(choice);
  return useMemo(() => chooseVariant(settled.preset, settled.rules), [settled]);
}

interface Props {
  readonly choice: RulesChoice;
  /** From `useVariant(choice)`. */
  readonly variant: Result<Variant>;
  /** Leaves out solo rules. */
  readonly twoPlayers?: boolean;
  onChange(choice: RulesChoice): void;
}

/** A game, a preset and, folded away, every setting. Edits outlast a change of either. */
export function RulesForm({ choice, variant, twoPlayers = false, onChange }: Props): ReactNode {
  const [unfolded] = useState(Object.keys(choice.rules).length > 0);
  const lastChoices = useRef<Partial<Record<GameName, RulesChoice>>>({});
  const { game, rules: usual } = presets[choice.preset];
  const { settings } = games[game];
  const changed = Object.keys(differences(choice)).map(
    (name) => wordSetting(speaker, game, name).shortLabel,
  );
  const offers = (offered: Variant): boolean => !(twoPlayers && isSolo(offered));
  const presetsOf = (wanted: GameName): PresetName[] =>
    PRESET_NAMES.filter((name) => presets[name].game === wanted && offers(presets[name]));

  function switchGame(to: GameName): void {
    lastChoices.current[game] = choice;
    onChange(lastChoices.current[to] ?? { preset: presetsOf(to)[0]!, rules: {} });
  }

  return (
    <div className="stack">
      <div className="fields">
        <ChoiceField
          label={t('rules.form.game')}
          value={game}
          options={GAME_NAMES.map((each) => [each, gameTitle(speaker, each)] as const)}
          onChange={switchGame}
        />
        <SelectField
          label={t('rules.form.preset')}
          value={choice.preset}
          options={presetsOf(game).map((name) => [name, describePreset(speaker, name)])}
          onChange={(preset) => onChange({ ...choice, preset })}
        />
      </div>
      <details className="house-rules" open={unfolded}>
        <summary>{t('rules.form.houseRules')}</summary>
        <div key={game} className="stack">
          <SettingFields
            game={game}
            settings={Object.entries(settings).filter(
              ([name, { field }]) =>
                field.kind !== 'flag' || offers(variantOf(game, { ...usual, [name]: true })),
            )}
            rules={{ ...usual, ...choice.rules }}
            custom={
              (screensOf({ game }).fields ?? {}) as ComponentProps<typeof SettingFields>['custom']
            }
            onChange={(change) => onChange(withSettings(choice, change))}
          />
        </div>
      </details>
      {!variant.ok && (
        <div className="rules-verdict">
          <Alert>{tellRulesRefusal(variant, choice.preset)}</Alert>
        </div>
      )}
      {changed.length > 0 && (
        <div className="rules-changes">
          <p className="muted small">
            {t('rules.form.changedSettings', { settings: list(changed, 'unit') })}
          </p>
          <button
            type="button"
            className="button"
            onClick={() => onChange({ ...choice, rules: {} })}
          >
            {t('rules.form.resetButton', { preset: presetTitle(speaker, choice.preset) })}
          </button>
        </div>
      )}
    </div>
  );
}
