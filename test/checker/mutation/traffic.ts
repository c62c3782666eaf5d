// Random play that shares nothing with the checker. Each function plays one game, and returns what
// it saw of the required behaviour. Two solutions for which that is always equal differ at most in
// open points.
import { answerOf } from '../solutions/serve.mjs';

const times = (length, make) => Array.from({ length }, (_, n) => make(n));
const ask = (solution, method, path, body = undefined) =>
  answerOf(solution, method, path, JSON.stringify(body)) ?? [];
const post = (solution, path, body = undefined) => ask(solution, 'POST', path, body);
const cellsOf = ({ x, y, size, down }) => times(size, (n) => (down ? [x, y + n] : [x + n, y]));

function randomShips({ below }) {
  const size = () => 1 + below(below(8) ? 4 : 10);
  return times(1 + below(3), () => ({
    x: below(12) - 1,
    y: below(12) - 1,
    size: size(),
    down: !below(2),
  }));
}

/** Mostly at the ships. Each comes with whether it is a repeat. */
function randomShots({ below }, cells) {
  const shots = times(4 * cells.length, () =>
    below(4) ? cells[below(cells.length)] : [below(10), below(10)],
  );
  return shots.map((shot, index) => [
    shot,
    shots.slice(0, index).some((each) => `${each}` === `${shot}`),
  ]);
}

function randomMove({ below }, pins) {
  const pin = below(pins + 2) - 1;
  return [[pin], [pin], [pin, pin + 1], [pin, pin - 1], [pin, below(pins)]][below(5)];
}

export function oneEndpoint(solution, random) {
  const fleet = randomShips(random);
  const ships = fleet.map(({ down, ...ship }) => ({ ...ship, direction: down ? 'V' : 'H' }));
  const [status] = post(solution, '', { ships });
  if (status !== 200) return status;
  const anywhere = times(4, () => [random.below(12) - 1, random.below(12) - 1]);
  const shots = [...anywhere, ...randomShots(random, fleet.flatMap(cellsOf)).map(([shot]) => shot)];
  const seen = shots.map(([x, y]) => ask(solution, 'PUT', '', { x, y }));
  return [seen, random.below(2) && ask(solution, 'DELETE', '')];
}

export function shortForm(solution, random) {
  const tops = times(3, () => [random.below(10), 2 + random.below(8)]);
  const cells = tops.flatMap(([x, y]) => times(3, (n) => [x, y - n]));
  if (new Set(cells.map(String)).size < 9) return 'overlap';
  const seen = [post(solution, '/create-game', tops)];
  for (const [shot, again] of randomShots(random, cells)) {
    const answer = post(solution, '/make-move', shot);
    seen.push(again ? answer[0] < 500 : answer);
    if (answer[1] === 'won') break;
  }
  return seen;
}

export function numericBoard(solution, random) {
  const fleet = randomShips(random);
  const at = ([x, y]) => (x < 0 || x > 9 || random.below(2) ? [y, x] : [10 * y + x]);
  const first = random.below(10);
  const inputs = {
    ships: fleet.map(({ x, y }) => at([x, y])),
    lens: fleet.map(({ size }) => size),
    verts: fleet.map(({ down }) => down),
    values: fleet.map((_, n) => 1 + ((first + 3 * n) % 10)),
  };
  const name = Object.keys(inputs)[random.below(4)];
  const bad = [undefined, 'text', inputs[name].with(-1, 'text')][random.below(3)];
  const seen = [post(solution, '/create-game', { ...inputs, [name]: bad })[0]];
  seen.push(post(solution, '/create-board')[0], post(solution, '/get-game'));
  const [status, text] = post(solution, '/create-game', inputs);
  if (status !== 200) return [seen, status];
  seen.push(text, post(solution, '/make-move', { shot: 5 })[0]);
  let repeated = false;
  for (const [shot, again] of randomShots(random, fleet.flatMap(cellsOf))) {
    if (again && random.below(8)) continue;
    const [code, body] = post(solution, '/make-move', { shot: at(shot) });
    repeated ||= again;
    seen.push(again ? code < 500 : [code, repeated ? /"msg":"\w+"/.exec(body)?.[0] : body]);
    if (body.includes('won')) break;
  }
  return [seen, post(solution, '/save-game', JSON.parse(text))[0], post(solution, '/get-game')];
}

export function blinkayles(solution, random) {
  const move = () => post(solution, `/move/player${1 + random.below(2)}/${randomMove(random, 10)}`);
  return [post(solution, '/game'), times(random.below(200), move)];
}

/** Who meets whom and who starts are open, so the names are told apart only by what they did. */
export function blinkaylesTournament(solution, random) {
  const players = 2 + random.below(8);
  const seen = [post(solution, `/tournament/${players}`)];
  const losers = [];
  for (let game = 1; game < players; game++) {
    const pins = 2 + random.below(5);
    const [status, start] = post(solution, `/game/${pins}`);
    const names = start.match(/player\d+/g) ?? [];
    const [starter = names[0]] = /player\d+(?= starts)/.exec(start) ?? [];
    let pair = [starter, names.find((name) => name !== starter)];
    seen.push(
      status,
      pair.map((name) => name && !losers.includes(name)),
    );
    for (let tries = 0; tries < 200; tries++) {
      const move = random.below(20) ? randomMove(random, pins) : [0, 1, 2];
      // So is the status of a refusal, which is known here by its empty body.
      const [code, text] = post(solution, `/move/${move}`);
      seen.push(
        text && [
          code,
          text
            .replace('tournament!', 'tournament')
            .replace(/player\d+/g, (name) => pair.indexOf(name)),
        ],
      );
      if (text.includes('wins')) break;
      if (text) pair = pair.toReversed();
    }
    losers.push(pair[1]);
  }
  return seen;
}

export function battleshipClass(Battleship, random) {
  // One ship in each of five lanes, with water between them.
  const down = !random.below(2);
  const lanes = times(5, (n) => {
    const size = 1 + random.below(4);
    const [along, lane] = [random.below(11 - size), 2 * n + (n === 4 ? random.below(2) : 0)];
    return cellsOf(down ? { x: lane, y: along, size, down } : { x: along, y: lane, size });
  });
  const field = new Battleship(lanes.map((cells) => [cells[0], cells.at(-1)]));
  return randomShots(random, lanes.flat()).map(([shot, again]) => {
    const answer = field.fire(shot);
    return again || answer;
  });
}
