// Turns a file that defines fire(board) or knock(row) into a bot. kit.py does the same for Python,
// and docs/workshop.md describes what both offer.

const STEPS = {
  horizontal: [[0, 1]],
  vertical: [[1, 0]],
  diagonal: [
    [1, 1],
    [1, -1],
  ],
};
const SIGNS = { unknown: '.', miss: 'o', hit: 'X', sunk: '#', aimed: '?' };
const SENTENCES = {
  'no-function': (name) => `This game needs a function called ${name}.`,
  'not-a-cell': (value) => `${value} is not a cell of the board.`,
  'not-a-fleet': (value) =>
    `place must return a list of ships, each a list of cells, and not ${value}.`,
  'not-pins': (value) => `${value} is neither a pin nor a list of pins.`,
};
/** By this a thing says how `console.log` is to show it. */
export const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/** A wrong use of the kit. The workshop words it from its code. */
export class Mistake extends Error {
  constructor(code, value) {
    super(SENTENCES[code](value));
    Object.assign(this, { code, value });
  }
}

const shown = (value) => String(JSON.stringify(value) ?? value).slice(0, 80);

class Printable {
  [INSPECT]() {
    return String(this);
  }

  toJSON() {
    return String(this);
  }
}

/** Each cell is made once, so `===`, `includes` and a `Map` all know it again. */
class Cell extends Printable {
  constructor(row, column) {
    super();
    const name = String.fromCharCode('A'.charCodeAt(0) + column) + (row + 1);
    Object.freeze(Object.assign(this, { row, column, name }));
  }

  toString() {
    return this.name;
  }
}

function remembering(make, keyOf = (key) => key) {
  const made = new Map();
  return (argument) => {
    const key = keyOf(argument);
    if (!made.has(key)) made.set(key, make(argument));
    return made.get(key);
  };
}

/** What is the same in every position under one set of rules. */
const watersOf = remembering(
  ({ rows, columns, directions }) => {
    const grid = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => new Cell(row, column)),
    );
    const cells = grid.flat();
    const steps = directions.flatMap((direction) => STEPS[direction]);
    const beyond = ({ row, column }, [down, across], far) =>
      grid[row + down * far]?.[column + across * far];
    const linesFrom = (cell, length) =>
      (length > 1 ? steps : steps.slice(0, 1)).map((step) =>
        Array.from({ length }, (_, far) => beyond(cell, step, far)),
      );
    return {
      grid,
      cells,
      named: new Map(cells.map((cell) => [cell.name, cell])),
      lines: remembering((size) =>
        cells.flatMap((cell) => linesFrom(cell, size)).filter((line) => line.every(Boolean)),
      ),
      neighbours: remembering((cell) =>
        steps
          .flatMap((step) => [beyond(cell, step, -1), beyond(cell, step, 1)])
          .filter(Boolean)
          .sort(inReadingOrder),
      ),
    };
  },
  ({ rows, columns, directions }) => `${rows} ${columns} ${directions}`,
);

function inReadingOrder(one, other) {
  return one.row - other.row || one.column - other.column;
}

function known({ grid, named }, cell) {
  const [row, column] = Array.isArray(cell) ? cell : [cell?.row, cell?.column];
  const found = typeof cell === 'string' ? named.get(cell.toUpperCase()) : grid[row]?.[column];
  if (!(found instanceof Cell)) throw new Mistake('not-a-cell', shown(cell));
  return found;
}

/** The other side's waters, as far as the bot's shots have shown them. */
class Board extends Printable {
  #waters;
  #states;
  #afloat;
  #grid;
  #hitNames = new Map();
  #sunkCells = 0;

  constructor(match, aimed = []) {
    super();
    const { rules, view, you } = match;
    Object.assign(this, { match, rows: rules.rows, columns: rules.columns });
    this.#waters = watersOf(rules);
    this.#states = new Map(aimed.map((cell) => [cell, 'aimed']));
    this.#afloat = [...rules.fleet];
    this.shots = view.boards[1 - you].shots.map((shot) => {
      const cell = this.#waters.named.get(shot.cell);
      if (shot.result === 'sunk') this.#sink(cell, shot);
      else if (shot.result !== 'repeat') {
        this.#states.set(cell, shot.result);
        if (shot.ship) this.#hitNames.set(cell, shot.ship);
      }
      return cell;
    });
    this.cells = [...this.#waters.cells];
    this.unknown = this.cells.filter((cell) => !this.#states.has(cell));
    this.wounded = this.#inState('hit');
    this.shipsLeft = this.#afloat.map(({ size }) => size);
  }

  get grid() {
    this.#grid ??= this.#waters.grid.map((row) => row.map((cell) => this.at(cell)));
    return this.#grid;
  }

  cell(row, column) {
    return this.#waters.grid[row]?.[column];
  }

  at(cell) {
    return this.#states.get(known(this.#waters, cell)) ?? 'unknown';
  }

  neighbours(cell) {
    return [...this.#waters.neighbours(known(this.#waters, cell))];
  }

  lines(size) {
    return this.#waters.lines(size).map((line) => [...line]);
  }

  toString() {
    return this.grid.map((row) => row.map((state) => SIGNS[state]).join(' ')).join('\n');
  }

  #inState(...wanted) {
    return [...this.#states.keys()].filter((cell) => wanted.includes(this.#states.get(cell)));
  }

  #sink(cell, shot) {
    const told = shot.cells?.map((name) => this.#waters.named.get(name));
    const named = this.#afloat.filter(({ name }) => name === shot.ship);
    const ship = named.find(({ size }) => size === told?.length) ?? named[0];
    this.#afloat.splice(this.#afloat.indexOf(ship), 1);
    this.#sunkCells += ship.size;
    this.#states.set(cell, 'hit');
    for (const each of told ?? this.#surelySunk(cell, ship)) this.#states.set(each, 'sunk');
  }

  /** Where the rules do not show a wreck, the cells that it covers however it lay. */
  #surelySunk(cell, { name, size }) {
    const struck = this.#inState('hit', 'sunk');
    if (struck.length === this.#sunkCells) return struck;
    const own = this.#inState('hit').filter((each) => (this.#hitNames.get(each) ?? name) === name);
    const ways = this.#waters
      .lines(size)
      .filter((line) => line.includes(cell) && line.every((each) => own.includes(each)));
    return ways[0]?.filter((each) => ways.every((way) => way.includes(each))) ?? [cell];
  }
}

class Row extends Printable {
  constructor(text, lastPinWins) {
    super();
    Object.assign(this, { text, lastPinWins });
  }

  get standing() {
    return this.groups.flat();
  }

  get groups() {
    return Array.from(this.text.matchAll(/!+/g), (group) =>
      Array.from(group[0], (_, along) => group.index + along),
    );
  }

  get moves() {
    const { standing, text } = this;
    const pairs = standing.filter((pin) => text[pin + 1] === '!').map((pin) => [pin, pin + 1]);
    return [...standing.map((pin) => [pin]), ...pairs];
  }

  after(move) {
    const pins = pinsOf(move);
    const signs = Array.from(this.text, (sign, pin) => (pins.includes(pin) ? 'x' : sign));
    return new Row(signs.join(''), this.lastPinWins);
  }

  toString() {
    return this.text;
  }
}

function pinsOf(move) {
  const pins = Array.isArray(move) ? move : [move];
  if (!pins.every(Number.isInteger)) throw new Mistake('not-pins', shown(move));
  return pins;
}

function functionOf(bot, name) {
  if (!bot[name]) throw new Mistake('no-function', name);
  return bot[name];
}

function placed({ place }, match) {
  const ships = place?.(new Board(match));
  if (ships === undefined || ships === null) return 'random';
  if (!Array.isArray(ships) || !ships.every((ship) => Array.isArray(ship) && ship.length > 0)) {
    throw new Mistake('not-a-fleet', shown(ships));
  }
  return ships
    .map((ship) => ship.map((cell) => known(watersOf(match.rules), cell)).sort(inReadingOrder))
    .map((ship) => [ship[0].name, ship.at(-1).name]);
}

export function answer(bot, match) {
  const { game, rules, view } = match;
  if (game === 'kayles') {
    return { knock: pinsOf(functionOf(bot, 'knock')(new Row(view.row, rules.lastPin === 'wins'))) };
  }
  const fire = functionOf(bot, 'fire');
  if (view.phase === 'placing') return { place: placed(bot, match) };
  const aimed = [];
  while (aimed.length < view.volley) {
    aimed.push(known(watersOf(rules), fire(new Board(match, aimed))));
  }
  return { fire: aimed.map(({ name }) => name) };
}

/** An expression whose value is the file's functions. Each of its lines keeps its number. */
export function scriptOf(source) {
  const plain = source.replace(/^\uFEFF?(#!.*)?/, '').replace(/^export (default )?(?=\w)/gm, '');
  const found = ['fire', 'place', 'knock'].map(
    (name) => `${name}: typeof ${name} === 'function' ? ${name} : undefined`,
  );
  return `(function (module, require) {${plain}\n;return { ${found} };})`;
}
