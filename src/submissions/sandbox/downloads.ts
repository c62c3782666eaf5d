// What a setup command needs to fetch packages: names, certificates and registries, but no password.
import { execFile } from 'node:child_process';
import { isAbsolute, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { PACKAGES } from './environment.ts';
import { mountsFor } from './mounts.ts';
import { namesIn } from './proc.ts';
import type { SubmittedProgram } from './program.ts';

const CERTIFICATES = [
  '/etc/ssl/certs',
  '/etc/ssl/cert.pem',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/pki/tls/cert.pem',
];
/** Each names one file of certificates. */
const CERTIFICATE_SETTINGS =
  /^(NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|(REQUESTS|CURL)_CA_BUNDLE|GIT_SSL_CAINFO|PIP_CERT|npm_config_cafile)$/;
const ADDRESS_SETTINGS =
  /^((https?|all|no)_proxy|npm_config_(registry|(https_)?proxy|noproxy)|PIP_((EXTRA_)?INDEX_URL|FIND_LINKS|PROXY|TRUSTED_HOST))$/i;
const PACKAGE_FILE = /\.(whl|tar\.gz|metadata)$|-\d+\.\d[\w.]*\.(zip|tar\.bz2)$|^index\.html$/;

let configured: Promise<NodeJS.ProcessEnv> | undefined;

export async function withDownloads(program: SubmittedProgram): Promise<SubmittedProgram> {
  const { sandbox } = program;
  if (!sandbox) return program;
  configured ??= configuredSettings();
  const env: Record<string, string> = {
    ...sandbox.env,
    PIP_TARGET: PACKAGES,
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
  };
  const mounts: string[] = [];
  for (const [name, value] of Object.entries({ ...(await configured), ...process.env })) {
    if (!value) continue;
    if (ADDRESS_SETTINGS.test(name)) env[name] = withoutCredentials(value);
    if (CERTIFICATE_SETTINGS.test(name)) {
      env[name] = `/regatta/${name}.pem`;
      mounts.push('--ro-bind-try', value, env[name]);
    }
  }
  mounts.push(...mountsFor([...CERTIFICATES, ...localRegistries(env)]));
  return {
    ...program,
    network: 'host',
    sandbox: { ...sandbox, env, mounts: [...sandbox.mounts, ...mounts] },
  };
}

/** A school with no internet keeps its packages in folders. One that holds other things stays shut. */
function localRegistries(env: NodeJS.ProcessEnv): string[] {
  const foldersIn = (...settings: (string | undefined)[]): string[] =>
    settings
      .join(' ')
      .split(/\s+/)
      .map((place) => place.replace(/^file:\/\//, ''))
      .filter(isAbsolute);
  const indexes = foldersIn(env.PIP_INDEX_URL, env.PIP_EXTRA_INDEX_URL);
  const stores = indexes.flatMap((index) => [join(index, '../files'), join(index, '../packages')]);
  const holdsOnlyPackages = (folder: string): boolean =>
    namesIn(folder).every((name) => PACKAGE_FILE.test(name));
  return [
    ...indexes,
    ...[...stores, ...foldersIn(env.PIP_FIND_LINKS)].filter(holdsOnlyPackages),
  ].map((folder) => resolve(folder));
}

function withoutCredentials(addresses: string): string {
  return addresses.replace(/(\w+:\/\/)?\S*@/g, '$1');
}

/** What npm and pip read from their own files, as the variables that mean the same. */
async function configuredSettings(): Promise<NodeJS.ProcessEnv> {
  const [npm, pip] = await Promise.all([
    outputOf('npm', ['config', 'list']),
    outputOf('python3', ['-m', 'pip', 'config', 'list']),
  ]);
  const variable = (name: string): string => name.replaceAll('-', '_');
  return Object.fromEntries([
    ...Array.from(npm.matchAll(/^([\w-]+) = "(.+)"/gm), ([, name, value]) => [
      `npm_config_${variable(name!)}`,
      value,
    ]),
    ...Array.from(pip.matchAll(/^(?:global|install)\.([\w-]+)='(.*)'$/gm), ([, name, value]) => [
      `PIP_${variable(name!).toUpperCase()}`,
      value!.replaceAll('\\n', ' '),
    ]),
  ]);
}

/** Away from the working folder, where a student's file could pose as a module or as settings. */
function outputOf(program: string, args: readonly string[]): Promise<string> {
  return promisify(execFile)(program, args, { cwd: '/' }).then(
    ({ stdout }) => stdout,
    () => '',
  );
}
