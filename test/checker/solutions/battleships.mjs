// Solutions that share no code or wording with Regatta. Each is right unless given a mistake's name.
const range = (length) => Array.from({ length }, (_, n) => n);
const same = (one, other) => `${one}` === `${other}`;

/** The part that the exercises share: ships are lists of [x, y]. */
function sea(flaw) {
  let ships = [];
  let hits = [];
  const holds = (cells, cell) => cells.some((each) => same(each, cell));
  const isSunk = (ship) => {
    const own = hits.filter((hit) => holds(ship, hit));
    if (flaw === 'counts repeats') return own.length >= ship.length;
    if (flaw === 'sinks only in order') return same(own.slice(0, ship.length), ship);
    if (flaw === 'sinks at the stern') return holds(hits, ship.at(-1));
    if (flaw === 'sinks a cell early') return own.length >= ship.length - 1;
    return ship.every((cell) => holds(hits, cell));
  };
  return {
    start(fleet) {
      ships = flaw === 'keeps old ships' ? [...ships, ...fleet] : fleet;
      if (flaw !== 'keeps old shots') hits = [];
    },
    clear() {
      [ships, hits] = [[], []];
    },
    fire(cell) {
      const ship = ships.find((each) => holds(each, cell));
      const again = holds(hits, cell);
      if (!again || flaw === 'counts repeats') hits.push(cell);
      const all = flaw === 'wins with the last listed' ? isSunk(ships.at(-1)) : ships.every(isSunk);
      return { ship, again, sunk: ship && isSunk(ship), all };
    },
  };
}

function overlaps(ships, flaw) {
  const meets = (one, other) => {
    if (flaw === 'overlap at the origin only') return one.some((cell) => same(cell, other[0]));
    if (
      flaw === 'lets ships cross' &&
      (one[0][0] === one.at(-1)[0]) !== (other[0][0] === other.at(-1)[0])
    )
      return false;
    const reach = flaw === 'forbids touching' ? 1 : 0;
    return one.some(([x, y]) => other.some(([u, v]) => Math.abs(x - u) + Math.abs(y - v) <= reach));
  };
  return ships.some((ship, n) =>
    ships
      .slice(flaw === 'overlap with the previous only' ? Math.max(0, n - 1) : 0, n)
      .some((earlier) => meets(earlier, ship)),
  );
}

export function oneEndpoint(flaw) {
  const game = sea(flaw);
  const inside = ([x, y], top = 9) => x >= 0 && x <= 9 && y >= 0 && y <= top;
  return (method, _path, body) => {
    if (method === 'DELETE') {
      if (flaw === 'crashes on delete') {
        console.error('Out of \u001b[31mcheese');
        process.exit(3);
      }
      game.clear();
      return [flaw === 'deletes with 204' ? 204 : 200, 'Gone'];
    }
    if (method === 'POST') {
      const ships = body.ships.map(({ x, y, size, direction }) =>
        range(flaw === 'ships too long' ? size + 1 : size).map((n) =>
          (direction === 'H') !== (flaw === 'swaps H and V') ? [x + n, y] : [x, y + n],
        ),
      );
      const top = { 'ships past the bottom': 10, 'no ships on the bottom': 8 }[flaw];
      const fits = (cell) =>
        inside(flaw === 'ships past the left' ? [Math.abs(cell[0]), cell[1]] : cell, top);
      if (!ships.flat().every(fits) || overlaps(ships, flaw)) return [400, '<h1>Bad fleet</h1>'];
      game.start(ships);
      return [200, { message: 'OK' }];
    }
    const cell = flaw === 'swaps the axes' ? [body.y, body.x] : [body.x, body.y];
    if (flaw === 'takes 0 for missing' && !body.x) return [400, ''];
    if (!inside(cell, flaw === 'shots past the bottom' ? 10 : 9)) return [400, ''];
    const { ship, again, sunk } = game.fire(cell);
    if (ship && again && !sunk) return [409, { result: 'ALREADY' }];
    const sinks = sunk && (!again || flaw === 'sinks twice');
    return [200, { result: ship ? (sinks ? 'SINK' : 'HIT') : 'WATER', turn: 1 }];
  };
}

export const SHORT_WORDINGS = {
  bare: (word) => (word ?? 'white water').toUpperCase(),
  keyed: (word) => ({ hit: !!word, sunk: [], won: false, data: { outcome: word ?? 'zilch' } }),
  chatty: (word) =>
    ({ hit: 'A hit, but not sunk.', sunk: 'Hit and sunk!', won: 'Sunk! You won.' })[word] ??
    "No hit. You won't win so.",
  'with a board': (word) => ({ result: word ?? 'plop', board: range(10).map(() => 'hit') }),
};

export function shortForm(flaw, wording = 'keyed') {
  const game = sea(flaw);
  return (_method, path, body) => {
    if (path === '/create-game') {
      const step = flaw === 'ships grow upward' ? 1 : -1;
      const size = flaw === 'ships too long' ? 4 : 3;
      const ships = body.map(([x, y]) => range(size).map((n) => [x, y + step * n]));
      if (overlaps(ships, flaw)) return [422, 'Too close'];
      game.start(ships);
      return [201, 'Ready'];
    }
    if (flaw === 'no top row' && body[1] > 8) return [422, 'Off the board'];
    const { ship, again, sunk, all } = game.fire(
      flaw === 'swaps the axes' ? body.toReversed() : body,
    );
    if (again) return [409, 'You have been here'];
    if (flaw === 'hit only as a key') return [200, { hit: !!ship, sunk, won: all }];
    const word = all && flaw !== 'never wins' ? 'won' : sunk ? 'sunk' : 'hit';
    return [200, SHORT_WORDINGS[wording](ship && word)];
  };
}

export function numericBoard(flaw) {
  let game = { board: Array(100).fill(0), sunk: [] };
  const isWhole = Number.isInteger;
  const placeOf = (at) => {
    if (at.length === 2) return flaw === 'swaps the axes' ? [at[0], at[1]] : [at[1], at[0]];
    const [x, y] = [at[0] % 10, Math.floor(at[0] / 10)];
    return flaw === 'indices by column' ? [y, x] : [x, y];
  };
  const routes = {
    '/get-game': () => game,
    '/create-board': () => (game = { board: Array(100).fill(0), sunk: [] }),
    '/save-game': (body) => (game = flaw === 'saves no sunk' ? { ...body, sunk: [] } : body),
    '/create-game'({ ships, lens, verts, values }) {
      if (flaw === 'no check for missing') lens.length;
      if (![ships, lens, verts, values].every(Array.isArray) || !ships.every(Array.isArray)) return;
      if (![...lens, ...values].every(isWhole)) return;
      if (flaw !== 'any direction' && verts.some((each) => typeof each !== 'boolean')) return;
      const laid = ships
        .map(placeOf)
        .map(([x, y], n) => range(lens[n]).map((k) => (verts[n] ? [x, y + k] : [x + k, y])));
      const outside = ([x, y]) => x < 0 || y < 0 || y > 9 || (x > 9 && flaw !== 'ships wrap');
      if (laid.flat().some(outside) || overlaps(laid, flaw)) return;
      game = { board: Array(100).fill(0), sunk: flaw === 'keeps old sinkings' ? game.sunk : [] };
      for (const [n, cells] of laid.slice(0, flaw === 'first ship only' ? 1 : 10).entries()) {
        for (const [x, y] of cells) game.board[10 * y + x] = values[n];
      }
      return game;
    },
    '/make-move'({ shot }) {
      if (flaw === 'takes a bare index' && isWhole(shot)) shot = [shot];
      if (!Array.isArray(shot)) return;
      const [x, y] = placeOf(shot);
      const at = 10 * y + x;
      const was = game.board[at];
      if (was > (flaw === 'no value 10' ? 9 : 10)) return { note: 'Again?' };
      const repaint = (from, to) =>
        (game.board = game.board.map((each) => (each === from ? to : each)));
      game.board[at] = was ? was + 10 : flaw === 'a miss is -1' ? -1 : 77;
      if (was && !game.board.includes(was)) {
        repaint(was + 10, 88);
        game.sunk.push(was);
        if (flaw === 'sorts sunk') game.sunk.sort((one, other) => one - other);
        if (game.board.every((each) => each < 1 || each > 20)) {
          if (flaw === 'wins on one cell') game.board[at] = 99;
          else repaint(88, 99);
        }
      }
      const value = game.board[at];
      return { ...game, value, msg: { 77: 'miss', 88: 'sunk', 99: 'won' }[value] ?? 'hit' };
    },
  };
  return (_method, path, body) => {
    const answer = routes[path](body);
    return answer ? [201, answer] : [400, { error: 'No.' }];
  };
}
