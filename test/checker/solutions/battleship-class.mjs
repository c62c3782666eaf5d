// A solution that shares no code or symbol with Regatta. It is right unless given a mistake's name.
const range = (length) => Array.from({ length }, (_, n) => n);
/** Cells as numbers compare as Python's tuples do. */
const cellOf = ([row, column]) => 10 * row + column;

export function battleshipClass(flaw) {
  const shared = [];

  function decksOf([start, end]) {
    const step = start[0] === end[0] ? 1 : 10;
    const size = (cellOf(end) - cellOf(start)) / step + 1;
    const length = flaw === 'ships too short' && size > 1 ? size - 1 : size;
    return range(length).map((n) => cellOf(start) + n * step);
  }

  function touch(one, other) {
    const [down, across] = [
      Math.floor(one / 10) - Math.floor(other / 10),
      (one % 10) - (other % 10),
    ]
      .map(Math.abs)
      .map((gap) => (flaw === 'wraps around' ? Math.min(gap, 10 - gap) : gap));
    return (flaw === 'corners may touch' ? down + across : Math.max(down, across)) <= 1;
  }

  return class {
    shots = flaw === 'shares shots' ? shared : [];

    constructor(ships) {
      this.ships = ships.map(decksOf);
      const sizes = this.ships.map(({ length }) => length).sort();
      const onlyCounts = ['counts only ships', 'ships too short'].includes(flaw);
      const isWhole = onlyCounts ? sizes.length === 10 : sizes.join('') === '1111222334';
      const touches = this.ships.some((ship, index) =>
        this.ships
          .slice(0, index)
          .some((other) => other.some((one) => ship.some((deck) => touch(one, deck)))),
      );
      if (!isWhole || touches || flaw === 'raises on every fleet') throw new Error('Bad fleet');
    }

    isSunk(ship) {
      const own = this.shots.filter((shot) => ship.includes(shot));
      if (flaw === 'counts repeats') return own.length >= ship.length;
      if (flaw === 'sinks at the stern') return own.includes(ship.at(-1));
      if (flaw === 'one deck is only hit' && ship.length === 1) return false;
      return new Set(own).size === ship.length;
    }

    fire(location) {
      const cell = cellOf(flaw === 'swaps the axes' ? location.toReversed() : location);
      const again = this.shots.includes(cell);
      if (again && flaw === 'raises on a repeat') throw new Error('Again?');
      if (again && flaw === 'revives a deck') this.shots.splice(this.shots.indexOf(cell), 1);
      else this.shots.push(cell);
      const ship = this.ships.find((decks) => decks.includes(cell));
      if (ship && flaw !== 'always misses') return this.isSunk(ship) ? 'Sunk!' : 'Hit!';
      const isBetween = this.ships.some((decks) => decks[0] < cell && cell < decks.at(-1));
      if (isBetween && flaw === 'compares whole tuples') return 'Hit!';
      return flaw === 'a miss is None' ? undefined : 'Miss!';
    }

    /** In a frame, with a rule under each row. */
    picture() {
      const symbolOf = (cell) => {
        const ship = this.ships.find((decks) => decks.includes(cell));
        if (ship && this.isSunk(ship) && flaw !== 'prints no wrecks') return '#';
        return ship ? 'O+'[Number(this.shots.includes(cell))] : '.';
      };
      const rows = range(10).map((row) =>
        range(10)
          .map((at) => symbolOf(10 * row + at))
          .join('|'),
      );
      return ['My field', ...rows, ''].join(`\n${'-'.repeat(19)}\n`);
    }
  };
}
