// The OpenAPI document takes these schemas as they are, so nothing a game says may be missing there.
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { anyOf, objectOf } from '../../src/core/json-schema.ts';
import { seeded } from '../../src/core/random.ts';
import { schemaOf } from '../../src/core/settings.ts';
import { games, PRESET_NAMES, presets } from '../../src/games/catalog.ts';
import { seatsToMove } from '../../src/match/match.ts';
import { viewMatch, viewMoves } from '../../src/match/view.ts';
import { newMatch, playAs, randomMove } from '../support/local-play.ts';

/** Checks values against a schema in which no object may have a field that is not described. */
function checker(schema, named = {}) {
  const text = JSON.stringify({ ...schema, components: { schemas: named } }, (_, part) =>
    part?.type === 'object' ? { ...part, additionalProperties: false } : part,
  );
  const validate = new Ajv2020({ strict: false }).compile(JSON.parse(text));
  return (value) => expect(validate(value) || validate.errors, JSON.stringify(value)).toBe(true);
}

test.each(PRESET_NAMES)('the rules, moves and views of %s are described whole', (preset) => {
  const { game, rules } = presets[preset];
  const { settings, schemas, isMove } = games[game];
  const { moves, view, toldMoves, toldFields, named } = schemas;
  const checkMove = checker(anyOf(...moves.map(({ schema }) => schema)), named);
  const checkView = checker(view, named);
  const told = objectOf({ ply: {}, seat: {}, move: anyOf(...toldMoves) }, toldFields);
  const checkTold = checker(told, named);
  checker(schemaOf(settings))(rules);

  const random = seeded(preset);
  let match = newMatch(preset);
  while (seatsToMove(match).length > 0) {
    const [seat] = seatsToMove(match);
    const move = randomMove(match, seat, random);
    expect(isMove(move)).toBe(true);
    checkMove(move);
    match = playAs(match, seat, move, { random });
    checkView(viewMatch(match, 0).view);
    checkTold(viewMoves(match, 0).at(-1));
  }
});
