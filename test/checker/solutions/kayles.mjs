// Solutions that share no code or wording with Regatta. Each is right unless given a mistake's name.

/** Whether the move was made. */
function bowl(row, text, flaw) {
  const pins = text.split(',').map((pin) => Number(pin) - (flaw === 'counts from 1' ? 1 : 0));
  const [first, second = first] = pins;
  const gap = flaw === 'ascending only' ? second - first : Math.abs(second - first);
  const apart = flaw === 'one pin twice' ? gap > 1 : gap !== pins.length - 1;
  if (pins.length > 2 || (apart && flaw !== 'any two pins')) return false;
  const stands = (pin) => (flaw === 'negative pins' ? row.at(pin) : row[pin]) === '!';
  if (flaw === 'fells one of two' && stands(first)) row[first] = stands(second) ? '!' : 'x';
  if (
    !(flaw === 'checks the first pin only'
      ? pins[0] in row && second in row && stands(first)
      : pins.every(stands))
  )
    return false;
  for (const pin of pins) row[pin] = 'x';
  return true;
}

export const SINGLE_WORDINGS = {
  prose: (row, won, lost) =>
    won ? `${lost} was beaten by ${won}!` : `Nice! Next: ${row.join(' ')}`,
  json: (row, winner, loser) => ({ loser, winner, pins: row.join('') }),
};

export function blinkayles(flaw, wording = 'prose') {
  let row = [];
  let turn = 0;
  return (_method, path) => {
    const [, route, player, pins] = path.split('/');
    if (route === 'game') {
      row = Array(10).fill('!');
      if (flaw !== 'keeps the turn of the last game') turn = 0;
      return [200, ''];
    }
    if (!row.includes('!')) return [flaw === 'plays after the end' ? 200 : 410, 'Over'];
    if (player !== `player${turn + 1}` && flaw !== 'no turns') return [403, 'Wait'];
    if (!bowl(row, pins, flaw)) {
      if (flaw === 'a refusal costs the turn') turn = 1 - turn;
      return [422, 'No'];
    }
    turn = 1 - turn;
    const ending = row.includes('!') ? [] : [player, `player${turn + 1}`];
    return [
      200,
      SINGLE_WORDINGS[wording](row, ...(flaw === 'the last pin loses' ? ending.reverse() : ending)),
    ];
  };
}

export const TOURNAMENT_WORDINGS = {
  prose: {
    start: (one, other, bye) =>
      `${other} meets ${one}; ${one} goes first.${bye ? ` ${bye} has a bye.` : ''}`,
    move: (row) => `[${row.join('')}]`,
    end: (won, lost, champion, second) =>
      `${won} defeated ${lost}.${champion ? ` ${champion} wins the tournament, runner-up: ${second}` : ''}`,
  },
  json: {
    start: (player2, player1) => ({ player1, player2, currentPlayer: player2 }),
    move: (pins) => ({ pins, winner: null }),
    end: (winner, loser, champion, runnerUp) => ({ loser, winner, runnerUp, champion }),
  },
  foreign: {
    start: (one, other) => `Partie: ${other} / ${one}`,
    move: () => 'Weiter',
    end: (won, lost) => `${lost} unterliegt ${won}`,
  },
};

/** The winner goes to the back of a queue, which starts from the highest number. */
export function blinkaylesTournament(flaw, wording = 'prose') {
  const say = TOURNAMENT_WORDINGS[wording];
  let queue = [];
  let losers = [];
  let game;
  return (_method, path) => {
    const [, route, value] = path.split('/');
    if (route === 'tournament') {
      if (queue.length > 1 && !flaw) return [409, 'One at a time'];
      const count = flaw === 'drops the odd one' ? value - (value % 2) : Number(value);
      const names = Array.from({ length: count }, (_, n) => `player${count - 1 - n}`);
      queue = flaw === 'keeps the champion' ? [...queue, ...names] : names;
      if (flaw === 'pads with nobody' && count % 2) queue.push('nobody');
      losers = [];
      return [201, 'Open'];
    }
    if (route === 'game') {
      if (queue.length < 2) return [200, 'The tournament is over.'];
      game = {
        row: Array(flaw === 'always ten pins' ? 10 : Number(value)).fill('!'),
        pair: queue.slice(0, 2),
      };
      return [200, say.start(...game.pair, queue.length === 3 && queue[2])];
    }
    if (!game || !bowl(game.row, value, flaw)) {
      if (flaw === 'a refusal costs the turn') game?.pair.reverse();
      return [200, 'That cannot be.'];
    }
    if (game.row.includes('!')) {
      game.pair.reverse();
      return [200, say.move(game.row)];
    }
    const [won, lost] = flaw === 'the last pin loses' ? game.pair.reverse() : game.pair;
    const goesOn = flaw === 'the first goes on' ? queue[0] : won;
    queue = [...queue.slice(2), goesOn];
    losers.push(lost);
    game = undefined;
    const over = queue.length === (flaw === 'crowns too soon' ? 2 : 1);
    const second = flaw === 'the first loser is second' ? losers[0] : lost;
    return [200, say.end(won, lost, ...(over ? [won, second] : []))];
  };
}
