import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** The first two bytes of a frame (RFC 6455): it is a whole text, and its length takes two more. */
const HEAD = '\x81\x7e';
const FEWEST_BYTES = 126;
const MOST_BYTES = 1024;

/**
 * Sends a move's news, which is short and in ASCII, unless others are waiting. ws would write its head
 * and its text apart, and gathering those two takes Node longer than the referee takes to judge the move.
 */
export function sendIfShort(socket: WebSocket, stream: Duplex, text: string): boolean {
  const { length } = text;
  if (length < FEWEST_BYTES || length > MOST_BYTES) return false;
  if (socket.readyState !== socket.OPEN || socket.bufferedAmount > 0) return false;
  if (Buffer.byteLength(text) !== length) return false;
  stream.write(HEAD + String.fromCharCode(length >> 8, length & 0xff) + text, 'latin1');
  return true;
}
