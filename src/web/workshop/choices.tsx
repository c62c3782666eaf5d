import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { GAME_NAMES, isSolo, PRESET_NAMES, presets, type Variant } from '../../games/catalog.ts';
import { gameTitle, presetOf, presetTitle } from '../../games/wording.ts';
import { BOT_LANGUAGES, type BotLanguage } from '../../kit/source.ts';
import { speaker, t } from '../language/speaker.ts';
import { ChoiceField, SelectField } from '../ui/fields.tsx';
import { useTitle } from '../ui/use-title.ts';

const NAMES = { python: 'Python', javascript: 'JavaScript' };

interface Props {
  readonly variant: Variant;
  readonly language: BotLanguage;
  onLanguage(language: BotLanguage): void;
}

/** The page's heading, with the language, the game and its rules. */
export function Choices({ variant, language, onLanguage }: Props): ReactNode {
  useTitle(t('workshop.title'));
  const [, setQuery] = useSearchParams();
  const preset = presetOf(variant);
  const presetsOf = (game: string): typeof PRESET_NAMES =>
    PRESET_NAMES.filter((name) => presets[name].game === game && !isSolo(presets[name]));
  const choose = (chosen: string | undefined): void => {
    if (chosen) setQuery({ preset: chosen });
  };
  return (
    <div className="workshop-top">
      <h1>{t('workshop.title')}</h1>
      <ChoiceField
        label={t('workshop.languageLabel')}
        value={language}
        options={BOT_LANGUAGES.map((each) => [each, <bdi key={each}>{NAMES[each]}</bdi>])}
        onChange={onLanguage}
      />
      <ChoiceField
        label={t('workshop.gameLabel')}
        value={variant.game}
        options={GAME_NAMES.map((game) => [game, gameTitle(speaker, game)])}
        onChange={(game) => choose(presetsOf(game)[0])}
      />
      <SelectField
        label={t('workshop.rulesLabel')}
        value={preset}
        options={[...new Set([...presetsOf(variant.game), preset])].map((name) => [
          name,
          presetTitle(speaker, name),
        ])}
        onChange={choose}
      />
    </div>
  );
}
