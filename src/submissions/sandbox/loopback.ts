import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Listener } from './listeners.ts';
import { SYSTEM_PATH } from './toolchain.ts';
import { MachineError } from './verdict.ts';

/** It leaves when its parent does, as nothing else then keeps it. */
const DIALLER = `process.on('message', ({ id, host, port }) => {
  const socket = require('node:net').connect({ host, port }).pause();
  socket.on('connect', () => process.send({ id }, socket));
  socket.on('error', ({ code, message }) => process.send({ id, code, message }));
});`;

interface Reply {
  readonly id: number;
  readonly code?: string;
  readonly message?: string;
}

interface Call {
  resolve(socket: Socket): void;
  reject(error: Error): void;
}

/**
 * The way in to a sandbox's own network. A small process joins that network, but not the sandbox,
 * so the program cannot touch it. It makes each connection and hands the socket over.
 */
export class Loopback {
  readonly #dialler: ChildProcess;
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #failure: Error | undefined;

  constructor(pid: number) {
    const joining = ['--target', `${pid}`, '--user', '--net', '--preserve-credentials'];
    this.#dialler = spawn('nsenter', [...joining, process.execPath, '-e', DIALLER], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { PATH: SYSTEM_PATH.join(':') },
      cwd: '/',
      detached: true,
    });
    this.#dialler.on('message', ({ id, code, message }: Reply, socket: Socket | undefined) => {
      const call = this.#calls.get(id);
      this.#calls.delete(id);
      if (!call) socket?.destroy();
      else if (socket) call.resolve(socket);
      else call.reject(Object.assign(new Error(message), { code }));
    });
    const lose = (cause: unknown): void => {
      const error = new MachineError(`nsenter could not reach a sandbox's network (${cause}).`);
      // It also fails if the program has just ended, and then `close` is about to say so.
      setTimeout(() => this.#fail(error), 1000).unref();
    };
    this.#dialler.on('error', lose).once('exit', (status, signal) => lose(signal ?? status));
  }

  dial({ host, port }: Listener): Promise<Socket> {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#lastId;
    this.#dialler.send({ id, host, port });
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
  }

  close(): void {
    this.#fail(Object.assign(new Error('It has ended.'), { code: 'ECONNREFUSED' }));
    this.#dialler.kill('SIGKILL');
  }

  #fail(error: Error): void {
    this.#failure ??= error;
    for (const { reject } of this.#calls.values()) reject(this.#failure);
    this.#calls.clear();
  }
}
