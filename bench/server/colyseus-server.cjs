// The same small Battleship on Colyseus, set up to be quick: plain messages, and no synchronised state.
const { createServer } = require('node:http');
const { Room, Server } = require('@colyseus/core');
const { WebSocketTransport } = require('@colyseus/ws-transport');

class Battleship extends Room {
  maxClients = 2;
  step = 0;
  winner = null;

  onCreate({ fleet }) {
    this.setPatchRate(null);
    const ships = () =>
      fleet.map(({ row, size }) => Array.from({ length: size }, (_, column) => 10 * row + column));
    this.boards = [0, 1].map(() => ({ ships: ships(), shots: new Set() }));
    this.onMessage('fire', (client, move) => this.fire(client, move));
  }

  onJoin(client) {
    const seat = this.clients.indexOf(client);
    client.userData = { seat };
    client.send('seated', { step: this.step, seat, ships: this.boards[seat].ships });
  }

  fire(client, { cell, step }) {
    const { seat } = client.userData;
    const { ships, shots } = this.boards[1 - seat];
    const isShot = (part) => shots.has(part);
    const isTurn = this.winner === null && step === this.step && seat === step % 2;
    const isOpen = Number.isInteger(cell) && cell >= 0 && cell < 100 && !isShot(cell);
    if (!isTurn || !isOpen) return client.send('refused', { cell });
    shots.add(cell);
    const ship = ships.find((cells) => cells.includes(cell));
    const sunk = ship?.every(isShot);
    if (sunk && ships.flat().every(isShot)) this.winner = seat;
    const result = sunk ? 'sunk' : ship ? 'hit' : 'miss';
    return this.broadcast('shot', { step: ++this.step, seat, cell, result, winner: this.winner });
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('battleship', Battleship);
server.listen(0, '127.0.0.1').then(() => process.send(http.address().port));
