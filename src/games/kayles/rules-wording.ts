import type { RulesWording } from '../../core/wording.ts';
import type { KaylesRules } from './rules.ts';

export const kaylesRulesWording: RulesWording<KaylesRules> = {
  explain: ({ t }, { pins, down, lastPin }) => [
    down.length > 0
      ? t('rules.kayles.brokenRow', { pins, down: down.length })
      : t('rules.kayles.row', { pins }),
    t('rules.kayles.turn'),
    t(`rules.kayles.lastPin.${lastPin}`),
  ],
  settings: {
    pins: { label: 'rules.label.pins' },
    down: {
      label: 'rules.label.down',
      placeholder: 'rules.placeholder.down',
      advise: ({ t }, flaw) =>
        flaw.cause === 'pins' ? t('rules.advice.downRange', flaw) : t('rules.advice.downForm'),
    },
    lastPin: { label: 'rules.label.lastPin', option: (value) => `rules.option.lastPin.${value}` },
  },
};
