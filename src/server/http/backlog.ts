import type { WebSocket } from 'ws';
import { now } from '../time.ts';

const MB = 1024 * 1024;
/** About what Node keeps beside each message that waits. */
const BYTES_PER_MESSAGE = 512;

interface Bounds {
  readonly each: number;
  readonly inAll: number;
}

// The whole of the longest match is 11 MB, and a screen with both seats asks for it twice.
const BOUNDS: Bounds = { each: 16 * MB, inAll: 64 * MB };

interface Waiting {
  bytes: number;
  /** When the other end last took a message. */
  since: number;
}

/**
 * Sends on all of a server's sockets, and bounds what waits in memory for those that do not keep
 * up. A socket that is cut off loses nothing: its page reconnects, and is sent the present state.
 */
export class Backlog {
  readonly #bounds: Bounds;
  readonly #waiting = new Map<WebSocket, Waiting>();
  #bytes = 0;

  constructor(bounds = BOUNDS) {
    this.#bounds = bounds;
  }

  get bytes(): number {
    return this.#bytes;
  }

  send(socket: WebSocket, text: string): void {
    if ((this.#waiting.get(socket)?.bytes ?? 0) > this.#bounds.each) this.#cutOff(socket);
    if (socket.readyState !== socket.OPEN) return;
    let bytes = 0;
    // Node calls back later, whether the message was sent or the socket was lost.
    socket.send(text, () => bytes > 0 && this.#release(socket, bytes));
    if (socket.bufferedAmount === 0) return;
    bytes = Buffer.byteLength(text) + BYTES_PER_MESSAGE;
    const waiting = this.#waiting.get(socket) ?? { bytes: 0, since: now() };
    this.#waiting.set(socket, waiting);
    waiting.bytes += bytes;
    this.#bytes += bytes;
    while (this.#bytes > this.#bounds.inAll) this.#cutOff(this.#worst());
  }

  #release(socket: WebSocket, bytes: number): void {
    const waiting = this.#waiting.get(socket);
    if (!waiting) return;
    waiting.bytes -= bytes;
    waiting.since = now();
    this.#bytes -= bytes;
    if (waiting.bytes === 0) this.#waiting.delete(socket);
  }

  /** The one that has kept the most waiting for the longest, which a page that reads never has. */
  #worst(): WebSocket {
    const at = now();
    const burdenOf = ({ bytes, since }: Waiting): number => bytes * (at - since + 1);
    return [...this.#waiting].reduce((a, b) => (burdenOf(b[1]) > burdenOf(a[1]) ? b : a))[0];
  }

  #cutOff(socket: WebSocket): void {
    this.#release(socket, this.#waiting.get(socket)!.bytes);
    socket.terminate();
  }
}
