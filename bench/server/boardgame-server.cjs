// A small Battleship on boardgame.io, set up to be quick: no undo stack, and a compact state.
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

const battleship = {
  name: 'battleship',
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  setup(_context, fleet) {
    const ships = () =>
      fleet.map(({ row, size }) => Array.from({ length: size }, (_, column) => 10 * row + column));
    return { boards: [0, 1].map(() => ({ ships: ships(), shots: [] })) };
  },
  moves: {
    fire: {
      client: false,
      move({ G, playerID, events }, cell) {
        const { ships, shots } = G.boards[1 - playerID];
        const isShot = (part) => shots.some((shot) => shot.cell === part);
        if (!(cell >= 0 && cell < 100) || isShot(cell)) return INVALID_MOVE;
        const ship = ships.find((cells) => cells.includes(cell));
        const sunk = ship?.every((part) => part === cell || isShot(part));
        shots.push({ cell, result: sunk ? 'sunk' : ship ? 'hit' : 'miss' });
        if (sunk && ships.flat().every(isShot)) events.endGame({ winner: playerID });
        return undefined;
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    boards: G.boards.map(({ ships, shots }, seat) => ({
      ships: String(seat) === playerID ? ships : null,
      shots,
    })),
  }),
};

const db = process.argv[2] === 'files' ? new FlatFile({ dir: 'matches' }) : undefined;
Server({ games: [battleship], db, origins: [] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => {
    // Every two minutes its store reads all files for expired ones, and dies on one half written.
    db?.games.stopExpiredKeysInterval();
    process.send(appServer.address().port);
  });
