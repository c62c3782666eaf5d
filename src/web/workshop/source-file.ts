import { type BotSource, MAX_SOURCE_BYTES } from '../../kit/source.ts';

export type Unreadable = 'not-a-bot' | 'too-long' | 'not-text';

/** A file as editors and mail programs leave it, or why it is no bot. */
export async function readSourceFile(file: File): Promise<BotSource | Unreadable> {
  const [, extension] = /\.(py|[cm]?js)( ?\(\d+\)|-\d+)?(\.txt)?$/i.exec(file.name) ?? [];
  if (!extension) return 'not-a-bot';
  // UTF-16 with Windows line ends takes up to four times the room.
  if (file.size > 4 * MAX_SOURCE_BYTES) return 'too-long';
  const source = decode(new Uint8Array(await file.arrayBuffer()))?.replace(/\r\n?/g, '\n');
  if (source === undefined || source.includes('\0')) return 'not-text';
  if (new Blob([source]).size > MAX_SOURCE_BYTES) return 'too-long';
  return { language: extension.toLowerCase() === 'py' ? 'python' : 'javascript', source };
}

function decode(bytes: Uint8Array): string | undefined {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
