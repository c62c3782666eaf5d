import type { RefusalValues } from '../../core/refusals.ts';
import type { RulesWording } from '../../core/wording.ts';
import { MAX_NAME_LENGTH } from '../../core/words.ts';
import type { Speaker } from '../../messages/speaker.ts';
import { type BattleshipRules, unnamedShip } from './rules.ts';
import { nameShip } from './wording.ts';

function explain(speaker: Speaker, rules: BattleshipRules): string[] {
  const { t, list, number } = speaker;
  const { rows, columns, fleet, shots, touching } = rules;
  const ships = fleet.map(({ name, size }) =>
    name === unnamedShip(size).name
      ? number(size)
      : t('rules.battleship.shipWithLength', { ship: nameShip(speaker, name), size }),
  );
  const ways = rules.directions.map((way) => t(`rules.battleship.wayToLie.${way}`));
  return [
    t(rules.solo ? 'rules.battleship.soloGoal' : 'rules.battleship.goal'),
    t('rules.battleship.board', { columns, rows }),
    t('rules.battleship.fleet', { count: fleet.length, ships: list(ships, 'unit') }),
    t(`rules.battleship.lying.${touching}`, { ways: list(ways, 'disjunction') }),
    ...(rules.openBoards ? [t('rules.battleship.openBoards')] : []),
    shots === 'per-ship-afloat'
      ? t('rules.battleship.turnPerShip')
      : t(`rules.battleship.turn.${rules.again}`, { shots }),
    t(`rules.battleship.sinks.${rules.sinks}`),
    ...(rules.sinks === 'first-hit' ? [] : [t(`rules.battleship.onHit.${rules.onHit}`)]),
    t(`rules.battleship.onSink.${rules.onSink}`),
    t(`rules.battleship.repeats.${rules.repeats}`),
  ];
}

function adviseOnFleet(
  speaker: Speaker,
  flaw: RefusalValues['invalid-setting'],
): string | undefined {
  const { t } = speaker;
  const ship = (flaw.ship ?? 0) + 1;
  switch (flaw.cause) {
    case 'namesake':
      return t('rules.advice.namesake', { name: nameShip(speaker, flaw.namesake) });
    case 'ship-count':
      return t('rules.advice.shipCount', flaw);
    case 'range':
      return t('rules.advice.shipLength', { ...flaw, ship });
    case 'name-length':
      return t('rules.advice.shipNameLength', { ship, most: MAX_NAME_LENGTH });
    case 'name-controls':
      return t('rules.advice.shipNameControls', { ship });
    default:
      return undefined;
  }
}

export const battleshipRulesWording: RulesWording<BattleshipRules> = {
  explain,
  settings: {
    rows: { label: 'rules.label.rows' },
    columns: { label: 'rules.label.columns' },
    fleet: {
      label: 'rules.label.fleet',
      shortLabel: 'rules.shortLabel.fleet',
      advise: adviseOnFleet,
    },
    directions: {
      label: 'rules.label.directions',
      option: (value) => `rules.option.directions.${value}`,
    },
    touching: {
      label: 'rules.label.touching',
      option: (value) => `rules.option.touching.${value}`,
    },
    sinks: { label: 'rules.label.sinks', option: (value) => `rules.option.sinks.${value}` },
    shots: { label: 'rules.label.shots', option: (value) => `rules.option.shots.${value}` },
    again: { label: 'rules.label.again', option: (value) => `rules.option.again.${value}` },
    repeats: { label: 'rules.label.repeats', option: (value) => `rules.option.repeats.${value}` },
    onHit: { label: 'rules.label.onHit', option: (value) => `rules.option.onHit.${value}` },
    onSink: { label: 'rules.label.onSink', option: (value) => `rules.option.onSink.${value}` },
    openBoards: { label: 'rules.label.openBoards', shortLabel: 'rules.shortLabel.openBoards' },
    solo: { label: 'rules.label.solo', shortLabel: 'rules.shortLabel.solo' },
  },
};
