import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** The first byte of a frame (RFC 6455) says that it is a whole text. */
const WHOLE_TEXT = 0x81;
/** The second byte is the length, if that is below 126. There, 126 means that two bytes of length follow. */
const TWO_BYTES = 126;
const MOST_BYTES = 1024;

/**
 * Sends a move's news, which is short and in ASCII, unless others are waiting. ws would write its head
 * and its text apart, and gathering those two takes Node longer than the referee takes to judge the move.
 */
export function sendIfShort(socket: WebSocket, stream: Duplex, text: string): boolean {
  const { length } = text;
  if (length > MOST_BYTES) return false;
  if (socket.readyState !== socket.OPEN || socket.bufferedAmount > 0) return false;
  if (Buffer.byteLength(text) !== length) return false;
  const head =
    length < TWO_BYTES
      ? String.fromCharCode(WHOLE_TEXT, length)
      : String.fromCharCode(WHOLE_TEXT, TWO_BYTES, length >> 8, length & 0xff);
  stream.write(head + text, 'latin1');
  return true;
}
