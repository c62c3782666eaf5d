// Generators that follow from the settings' declarations, so a new setting is tested unasked.
import fc from 'fast-check';
import { games } from '../../src/games/catalog.ts';

/** Small values keep the games short, and make most mixes fit. */
const SPAN = { number: 6, ofHundreds: 30, item: 3, list: 4 };

function anyValue(schema, span) {
  if (schema.anyOf) return fc.oneof(...schema.anyOf.map((each) => anyValue(each, span)));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (schema.type) {
    case 'boolean':
      return fc.boolean();
    case 'integer': {
      const { minimum: min = 0, maximum = Number.MAX_SAFE_INTEGER } = schema;
      return fc.integer({ min, max: Math.min(maximum, min + span) });
    }
    case 'string':
      return fc.stringMatching(/^[A-Z][a-z]{2,5}$/);
    case 'array': {
      const { minItems: minLength = 0, maxItems = SPAN.list } = schema;
      const maxLength = Math.max(minLength, Math.min(maxItems, SPAN.list));
      return fc.array(anyValue(schema.items, SPAN.item), { minLength, maxLength });
    }
    case 'object':
      return fc.record(mapValues(schema.properties, (each) => anyValue(each, span)));
    default:
      throw new Error(`No generator for ${JSON.stringify(schema)}.`);
  }
}

function mapValues(record, to) {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, to(value)]));
}

/** A sound value for one setting. Its default is likely, since some settings need others at theirs. */
export function anySetting(setting) {
  const isScalar = typeof setting.default !== 'object' && setting.field.kind !== 'number';
  const usual = { arbitrary: fc.constant(setting.default), weight: isScalar ? 1 : 0 };
  const span = setting.schema.maximum > 100 ? SPAN.ofHundreds : SPAN.number;
  return fc.oneof(usual, { arbitrary: anyValue(setting.schema, span), weight: 3 });
}

/** A value for every setting of a game. They may not go together. */
export function anySettings(game) {
  return fc.record(mapValues(games[game].settings, anySetting));
}

export const firstPresetOf = (game) => Object.keys(games[game].presets)[0];
