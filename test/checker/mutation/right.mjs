// Right solutions, to be changed mechanically. They have no loops, so that no change can hang one.
// A "Serves" comment names the requirements that the lines below it, up to the next, are there for.

export function oneEndpoint() {
  let [ships, shots] = [[], []];
  // Serves: fleet hit water edges ship-off-board shot-off-board
  const inside = ([x, y]) => x >= 0 && x <= 9 && y >= 0 && y <= 9;
  // Serves: fleet hit water
  const cellsOf = ({ x, y, size, direction }) =>
    Array.from({ length: size }, (_, n) => (direction === 'H' ? [x + n, y] : [x, y + n]));
  // Serves: fleet hit water overlap
  const holds = (cells, [x, y]) => cells.some((cell) => cell[0] === x && cell[1] === y);
  function post(fleet) {
    // Serves: fleet ship-off-board
    if (!fleet.every((ship) => ship.every(inside))) return [400, ''];
    // Serves: fleet overlap
    const meets = (ship, index) =>
      fleet.slice(0, index).some((other) => other.some((cell) => holds(ship, cell)));
    if (fleet.some(meets)) return [400, ''];
    // Serves: fleet hit new-game
    ships = fleet;
    shots = [];
    return [200, ''];
  }
  function put(cell) {
    // Serves: hit shot-off-board
    if (!inside(cell)) return [400, ''];
    // Serves: hit water
    const ship = ships.find((cells) => holds(cells, cell));
    if (!ship) return [200, { result: 'WATER' }];
    // Serves: hit sink sunk-ship repeat
    const again = holds(shots, cell);
    shots.push(cell);
    const sinks = !again && ship.every((each) => holds(shots, each));
    return [200, { result: sinks ? 'SINK' : 'HIT' }];
  }
  // Serves: fleet hit delete
  return (method, _path, body) => {
    if (method === 'POST') return post(body.ships.map(cellsOf));
    if (method === 'PUT') return put([body.x, body.y]);
    return [200, ''];
  };
}

export function shortForm() {
  let ships = [];
  return (_method, path, body) => {
    // Serves: create hit miss sunk
    if (path === '/create-game') {
      ships = body.map(([x, y]) => ({ x, top: y, bottom: y - 2, hits: [] }));
      return [200, ''];
    }
    // Serves: hit miss edges
    const [x, y] = body;
    if (x < 0 || x > 9 || y < 0 || y > 9) return [400, ''];
    const ship = ships.find((each) => each.x === x && y <= each.top && y >= each.bottom);
    if (!ship) return [200, 'miss'];
    // Serves: hit sunk after-repeat
    if (!ship.hits.includes(y)) ship.hits.push(y);
    if (ship.hits.length < 3) return [200, 'hit'];
    // Serves: hit sunk won
    const wrecks = ships.filter(({ hits }) => hits.length === 3);
    return [200, wrecks.length === 3 ? 'won' : 'sunk'];
  };
}

export function numericBoard() {
  let game;
  // Serves: ship hit index create-board
  const empty = () => ({ board: Array(100).fill(0), sunk: [] });
  const indexOf = (at) => (at.length === 1 ? at[0] : at[0] * 10 + at[1]);
  function create({ ships, lens, verts, values }) {
    // Serves: ship ship-missing ship-type
    if (![ships, lens, verts, values].every(Array.isArray)) return [400, ''];
    if (!ships.every(Array.isArray)) return [400, ''];
    if (![...lens, ...values].every(Number.isInteger)) return [400, ''];
    if (verts.some((each) => typeof each !== 'boolean')) return [400, ''];
    const next = empty();
    const lay = (at, n) => {
      // Serves: ship edges index ship-off-board
      const [row, column] = at.length === 2 ? at : [Math.floor(at[0] / 10), at[0] % 10];
      const end = (verts[n] ? row : column) + lens[n];
      if (row < 0 || column < 0 || row > 9 || column > 9 || end > 10) return false;
      // Serves: ship several-ships overlap ship-off-board
      const step = verts[n] ? 10 : 1;
      const cells = Array.from({ length: lens[n] }, (_, k) => indexOf(at) + k * step);
      if (cells.some((cell) => next.board[cell] > 0)) return false;
      next.board = next.board.map((old, cell) => (cells.includes(cell) ? values[n] : old));
      return true;
    };
    if (!ships.every(lay)) return [400, ''];
    // Serves: ship new-game
    game = next;
    return [200, game];
  }
  function move({ shot }) {
    // Serves: hit bad-shot
    if (!Array.isArray(shot)) return [400, ''];
    // Serves: hit miss after-repeat
    const at = indexOf(shot);
    const was = game.board[at];
    if (was > 10) return [200, game];
    game.board[at] = was === 0 ? 77 : was + 10;
    // Serves: hit miss sunk won
    if (was !== 0 && !game.board.includes(was)) {
      game.board = game.board.map((each) => (each === was + 10 ? 88 : each));
      game.sunk.push(was);
      const won = game.board.every((each) => each === 0 || each > 20);
      if (won) game.board = game.board.map((each) => (each === 88 ? 99 : each));
    }
    const value = game.board[at];
    const msg = { 77: 'miss', 88: 'sunk', 99: 'won' }[value] ?? 'hit';
    return [200, { ...game, value, msg }];
  }
  // Serves: ship hit get-game create-board save-game
  return (_method, path, body) => {
    if (path === '/create-game') return create(body);
    if (path === '/make-move') return move(body);
    if (path === '/create-board') game = empty();
    if (path === '/save-game') game = body;
    return [200, game];
  };
}

export function blinkayles() {
  let [row, turn] = [[], 1];
  return (_method, path) => {
    // Serves: start one-pin new-game
    const [, route, player, text] = path.split('/');
    if (route === 'game') {
      row = Array(10).fill('!');
      turn = 1;
      return [200, ''];
    }
    // Serves: one-pin out-of-turn
    if (player !== `player${turn}`) return [400, ''];
    // Serves: one-pin two-pins pins-apart
    const pins = text.split(',').map(Number);
    if (pins.length === 2 && Math.abs(pins[0] - pins[1]) !== 1) return [400, ''];
    // Serves: one-pin missing-pin
    if (pins.some((pin) => pin < 0 || pin > 9)) return [400, ''];
    // Serves: one-pin fallen-pin
    if (pins.some((pin) => row[pin] === 'x')) return [400, ''];
    // Serves: one-pin two-pins turns winner
    row = row.map((pin, index) => (pins.includes(index) ? 'x' : pin));
    turn = turn === 1 ? 2 : 1;
    return [200, row.every((pin) => pin === 'x') ? `${player} wins` : row.join('')];
  };
}

export function blinkaylesTournament() {
  let [queue, row, turn] = [[], [], 0];
  return (_method, path) => {
    // Serves: moves new-tournament length
    const [, route, text] = path.split('/');
    if (route === 'tournament') {
      queue = Array.from({ length: Number(text) }, (_, n) => `player${n}`);
      return [200, ''];
    }
    // Serves: moves winner losers length
    if (route === 'game') {
      if (queue.length < 2) return [400, ''];
      row = Array(Number(text)).fill('!');
      turn = 0;
      return [200, `${queue[0]} vs ${queue[1]}, ${queue[0]} starts`];
    }
    // Serves: moves illegal-moves
    const pins = text.split(',').map(Number);
    if (pins.length > 2 || pins.some((pin) => row[pin] !== '!')) return [400, ''];
    if (pins.length === 2 && Math.abs(pins[0] - pins[1]) !== 1) return [400, ''];
    row = row.map((pin, index) => (pins.includes(index) ? 'x' : pin));
    // Serves: moves winner losers runner-up
    const [mover, other] = [queue[turn], queue[1 - turn]];
    turn = 1 - turn;
    if (row.includes('!')) return [200, row.join('')];
    // Serves: moves winner losers length byes runner-up
    queue = [...queue.slice(2), mover];
    if (queue.length > 1) return [200, `${mover} wins`];
    return [200, `${mover} wins the tournament! ${other} is the runner-up`];
  };
}

export function battleshipClass() {
  return class {
    // Serves: fleet hit miss sunk
    constructor(ships) {
      this.ships = ships.map(([[top, left], [bottom, right]]) => {
        const size = bottom - top + (right - left) + 1;
        return { top, left, bottom, right, size, hits: [] };
      });
    }
    fire([row, column]) {
      // Serves: hit miss
      const ship = this.ships.find(
        (at) => row >= at.top && row <= at.bottom && column >= at.left && column <= at.right,
      );
      if (!ship) return 'Miss!';
      // Serves: hit sunk repeat
      const deck = row - ship.top + (column - ship.left);
      if (!ship.hits.includes(deck)) ship.hits.push(deck);
      return ship.hits.length === ship.size ? 'Sunk!' : 'Hit!';
    }
  };
}
