import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** The first two bytes of a frame (RFC 6455): it is a whole text, and its length takes two more. */
const HEAD = 0x817e;
const FEWEST_BYTES = 126;
const MOST_BYTES = 1024;

/**
 * Sends a message of a move's size, unless others are waiting. ws would write its head and its text
 * apart, and gathering those two takes Node longer than the referee takes to judge the move.
 */
export function sendIfShort(socket: WebSocket, stream: Duplex, text: string): boolean {
  if (text.length > MOST_BYTES || socket.readyState !== socket.OPEN) return false;
  const bytes = Buffer.byteLength(text);
  if (bytes < FEWEST_BYTES || bytes > MOST_BYTES || socket.bufferedAmount > 0) return false;
  const frame = Buffer.allocUnsafe(4 + bytes);
  frame.writeUInt16BE(HEAD, 0);
  frame.writeUInt16BE(bytes, 2);
  frame.write(text, 4);
  stream.write(frame);
  return true;
}
