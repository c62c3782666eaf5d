import { once } from 'node:events';
import { readFile, readlink } from 'node:fs/promises';
import { connect, type Socket, SocketAddress } from 'node:net';
import { namesIn } from './proc.ts';

/** An address at which a program accepts connections. */
export interface Listener {
  readonly host: string;
  readonly port: number;
}

const LISTENING = '0A';
const LOOPBACK_FOR: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/**
 * What listens in the network of this process. Where that is shared, `owners` are the folders in
 * /proc of the processes that count.
 */
export async function listenersOf(pid: number, owners?: readonly string[]): Promise<Listener[]> {
  const tables = await Promise.all(
    ['tcp', 'tcp6'].map((table) => readFile(`/proc/${pid}/net/${table}`, 'latin1').catch(() => '')),
  );
  const rows = tables.flatMap((table) => table.split('\n')).map((row) => row.trim().split(/\s+/));
  const owned = owners && (await Promise.all(owners.flatMap(openFilesOf)));
  return rows
    .filter((row) => row[3] === LISTENING && (owned?.includes(`socket:[${row[9]}]`) ?? true))
    .map((row) => readAddress(row[1]!))
    .sort((a, b) => a.port - b.port);
}

export async function dialHere({ host, port }: Listener): Promise<Socket> {
  const socket = connect({ host, port });
  await once(socket, 'connect');
  return socket;
}

function openFilesOf(folder: string): Promise<string>[] {
  return namesIn(`${folder}/fd`).map((fd) => readlink(`${folder}/fd/${fd}`).catch(() => ''));
}

/** The kernel writes 127.0.0.1:80 as 0100007F:0050. */
function readAddress(written: string): Listener {
  const [hex = '', port = ''] = written.split(':');
  const bytes = Buffer.from(hex, 'hex').swap32();
  const groups = bytes.toString('hex').match(/.{4}/g)!.join(':');
  const host =
    bytes.length === 4
      ? bytes.join('.')
      : new SocketAddress({ address: groups, family: 'ipv6' }).address.replace(/^::ffff:/, '');
  return { host: LOOPBACK_FOR[host] ?? host, port: Number.parseInt(port, 16) };
}
