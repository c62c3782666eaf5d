import { fork } from 'node:child_process';
import { once } from 'node:events';
import { pack, unpackMultiple } from '@colyseus/msgpackr';
import { io } from 'socket.io-client';
import WebSocket from 'ws';
import { scratchFolder } from '../../test/support/scratch.ts';
import { post } from './http.ts';
import { bothSeats, type Contender, FLEET, type Table, targetOf } from './load.ts';

export function echo(name: string): Promise<Contender> {
  return startPeer(name, 'echo-server.cjs', [], async (url) => ({
    fire: (shot) => post(url, '/', { move: targetOf(shot), revision: shot }),
    leave() {},
  }));
}

export function boardgameIo(name: string, store: 'memory' | 'files'): Promise<Contender> {
  return startPeer(name, 'boardgame-server.cjs', [store], openBoardgameTable);
}

export function colyseus(name: string): Promise<Contender> {
  return startPeer(name, 'colyseus-server.cjs', [], openColyseusTable);
}

async function startPeer(
  name: string,
  script: string,
  args: string[],
  open: (url: string) => Promise<Table>,
): Promise<Contender> {
  const folder = scratchFolder();
  const child = fork(new URL(script, import.meta.url), args, {
    cwd: folder.path,
    execArgv: [],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const [port] = await once(child, 'message');
  return {
    name,
    pids: [child.pid!],
    open: () => open(`http://127.0.0.1:${port}`),
    async close() {
      if (child.kill()) await once(child, 'exit');
      folder.remove();
    },
  };
}

/** Speaks boardgame.io's socket protocol directly: its own client would also run the game. */
async function openBoardgameTable(url: string): Promise<Table> {
  const lobby = '/games/battleship';
  const setup = { numPlayers: 2, setupData: FLEET };
  const { matchID } = await post<{ matchID: string }>(url, `${lobby}/create`, setup);
  const updates = bothSeats();
  const seats: { playerID: string; credentials: string; socket: ReturnType<typeof io> }[] = [];
  for (const seat of [0, 1]) {
    const playerID = String(seat);
    const joined = await post<{ playerCredentials: string }>(url, `${lobby}/${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = io(`${url}/battleship`, { transports: ['websocket'], forceNew: true })
      .on('sync', (_id, { state }) => updates.saw(seat, state._stateID))
      .on('update', (_id, state) => updates.saw(seat, state._stateID));
    seats.push({ playerID, credentials: joined.playerCredentials, socket });
  }
  for (const { playerID, credentials, socket } of seats) {
    socket.emit('sync', matchID, playerID, credentials, 2);
  }
  await updates.reach(0);
  return {
    fire(shot) {
      const { playerID, credentials, socket } = seats[shot % 2]!;
      const { row, column } = targetOf(shot);
      const payload = { type: 'fire', args: [10 * row + column], playerID, credentials };
      socket.emit('update', { type: 'MAKE_MOVE', payload }, shot, matchID, playerID);
      return updates.reach(shot + 1);
    },
    leave() {
      for (const { socket } of seats) socket.close();
    },
  };
}

/** A Colyseus message is one of these bytes, and then its type and its content in MessagePack. */
const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const FIRE = Buffer.concat([Buffer.of(ROOM_DATA), pack('fire')]);

interface Reservation {
  readonly room: { readonly processId: string; readonly roomId: string };
  readonly sessionId: string;
}

/** Speaks Colyseus's protocol directly too, on the same sockets as Regatta's players. */
async function openColyseusTable(url: string): Promise<Table> {
  const first = await post<Reservation>(url, '/matchmake/create/battleship', { fleet: FLEET });
  const second = await post<Reservation>(url, `/matchmake/joinById/${first.room.roomId}`, {});
  const updates = bothSeats();
  const sockets: WebSocket[] = [];
  for (const [seat, { room, sessionId }] of [first, second].entries()) {
    const path = `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(url.replace('http', 'ws') + path).on('message', (data: Buffer) => {
      if (data[0] === JOIN_ROOM) return socket.send(Buffer.of(JOIN_ROOM));
      const [type, news] = unpackMultiple(data.subarray(1));
      if (data[0] !== ROOM_DATA || type === 'refused') throw new Error(String(data));
      updates.saw(seat, news.step);
    });
    sockets.push(socket);
    // Seats go by the order of joining.
    await once(socket, 'message');
  }
  await updates.reach(0);
  return {
    fire(shot) {
      const { row, column } = targetOf(shot);
      sockets[shot % 2]!.send(Buffer.concat([FIRE, pack({ cell: 10 * row + column, step: shot })]));
      return updates.reach(shot + 1);
    },
    leave() {
      for (const socket of sockets) socket.close();
    },
  };
}
