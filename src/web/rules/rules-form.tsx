import './rules.css';
import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import type { Result } from '../../core/result.ts';
import {
  chooseVariant,
  type GameName,
  isSolo,
  PRESET_NAMES,
  presets,
  type Variant,
} from '../../games/catalog.ts';
import { ChoiceField, SelectField } from '../ui/fields.tsx';
import { Alert } from '../ui/notice.tsx';
import { BattleshipFields, reword } from './battleship-fields.tsx';
import { type RulesChoice, withSettings } from './choice.ts';
import { KaylesFields } from './kayles-fields.tsx';
import { GAME_TITLES, PRESET_TITLES } from './titles.ts';

/** The library's verdict on a choice. It may lag a keystroke behind, since a search decides it. */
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

const GAMES = Object.entries(GAME_TITLES) as [GameName, string][];

/** A game, a preset and, folded away, every setting. */
export function RulesForm({ choice, variant, twoPlayers = false, onChange }: Props): ReactNode {
  const [unfolded] = useState(Object.keys(choice.rules).length > 0);
  const base = presets[choice.preset];
  const change = (settings: object): void => onChange(withSettings(choice, settings));
  const presetsOf = (game: GameName): typeof PRESET_NAMES =>
    PRESET_NAMES.filter(
      (name) => presets[name].game === game && !(twoPlayers && isSolo(presets[name])),
    );
  return (
    <div className="stack">
      <div className="fields">
        <ChoiceField
          label="Game"
          value={base.game}
          options={GAMES}
          onChange={(game) => onChange({ preset: presetsOf(game)[0]!, rules: {} })}
        />
        <SelectField
          label="Preset"
          value={choice.preset}
          options={presetsOf(base.game).map((name) => [name, PRESET_TITLES[name].join(': ')])}
          onChange={(preset) => onChange({ preset, rules: {} })}
        />
      </div>
      <details className="house-rules" open={unfolded}>
        <summary>House rules</summary>
        {base.game === 'kayles' ? (
          <KaylesFields
            key={choice.preset}
            rules={{ ...base.rules, ...choice.rules }}
            onChange={change}
          />
        ) : (
          <BattleshipFields
            rules={{ ...base.rules, ...choice.rules }}
            twoPlayers={twoPlayers}
            onChange={change}
          />
        )}
      </details>
      {!variant.ok && (
        <div className="rules-verdict">
          <Alert>{reword(variant.detail)}</Alert>
        </div>
      )}
    </div>
  );
}
