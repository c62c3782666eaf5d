import { fork } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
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
