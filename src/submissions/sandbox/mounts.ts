// What a sandboxed program can see of this machine: nothing but what is listed here.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { matching } from './toolchain.ts';

/** Most of /etc is nobody else's business: it holds passwords for proxies and registries. */
const SETTINGS =
  /^(alternatives|ld\.so\.cache|localtime|java(-\d+-openjdk)?|java\d*-openjdk|crypto-policies|protocols|services|mime\.types)$/;

export function systemParts(): string[] {
  return [
    ...matching('/', /^(s?bin|lib(32|64)?)$/),
    ...matching('/etc', SETTINGS),
    ...matching('/etc/maven', /^(m2\.conf|logging)$/),
  ];
}

/**
 * Bubblewrap's arguments to show `parts`, read-only and where they are. A `hidden` folder inside one
 * of them looks empty, but for any part that lies inside it in turn.
 */
export function mountsFor(parts: readonly string[], hidden: readonly string[] = []): string[] {
  const links = new Map<string, string>();
  const shown = new Set(parts.filter(existsSync).map((part) => follow(part, links)));
  for (const folder of shown) if (folder.endsWith('/bin')) noteLinksIn(folder, shown, links);
  const masked = new Set(hidden.map(folderAround).filter((folder) => !shown.has(folder)));

  const mounts: string[] = [];
  const sealing: string[] = [];
  const isVisible = (path: string): boolean =>
    path !== '/' &&
    (shown.has(dirname(path)) || (!masked.has(dirname(path)) && isVisible(dirname(path))));
  // In this order, a folder comes before what it holds.
  for (const path of [...shown, ...masked, ...links.keys()].sort()) {
    if (masked.has(path)) {
      if (!isVisible(path)) continue;
      mounts.push('--tmpfs', path);
      sealing.push('--remount-ro', path);
    } else if (!isVisible(path)) {
      // The folders that bubblewrap makes unasked are closed to other users.
      mounts.push('--dir', dirname(path));
      mounts.push(
        ...(shown.has(path) ? ['--ro-bind', path] : ['--symlink', links.get(path)!]),
        path,
      );
    }
  }
  return [...mounts, ...sealing];
}

/** The real path, with a note of each link on the way, which must be there in the sandbox too. */
function follow(path: string, links: Map<string, string>): string {
  if (path === '/') return path;
  const here = join(follow(dirname(path), links), path.slice(dirname(path).length));
  if (!lstatSync(here).isSymbolicLink()) return here;
  links.set(here, readlinkSync(here));
  return follow(resolve(dirname(here), links.get(here)!), links);
}

/** A virtual environment reaches its Python through links, which may lie anywhere. */
function noteLinksIn(bin: string, shown: ReadonlySet<string>, links: Map<string, string>): void {
  if (!shown.has(join(bin, '../pyvenv.cfg'))) return;
  for (const name of readdirSync(bin)) {
    if (name.startsWith('python') && existsSync(join(bin, name))) follow(join(bin, name), links);
  }
}

/** A file, or what is still to be written, is hidden with its folder. */
function folderAround(path: string): string {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  return isFolder ? realpathSync(path) : folderAround(dirname(resolve(path)));
}
