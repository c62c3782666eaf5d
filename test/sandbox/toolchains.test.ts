import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { doorForTest, folderOf, listenForTest } from './door.ts';

const SECRET = 'the-teachers-secret';
const JOB = { many: true, hidden: [] };
const [PYTHON, VERSION] = execFileSync('python3', [
  '-c',
  'import os, sys; print(os.path.realpath(sys.executable), "%d.%d" % sys.version_info[:2], sep="\\n")',
])
  .toString()
  .split('\n');

async function doorWith(env) {
  const door = await doorForTest({ env });
  await door.choose({}, JOB);
  return door;
}

test('a Python behind a shim works with its user packages, and ~/bin shows no more of the home', async () => {
  const home = folderOf({
    '.pyenv/shims/python3': `#!/bin/sh\nexec ${PYTHON} "$@"`,
    [`.local/lib/python${VERSION}/site-packages/grids.py`]: 'print("from the user site")',
    'bin/make': '#!/bin/sh\necho made at home',
    '.local/bin/cmake': '#!/bin/sh\necho made locally',
    'bin/marks.sh': SECRET,
    'lib/marks.txt': SECRET,
    '.local/share/keyring': SECRET,
  });
  const folders = ['.pyenv/shims', 'bin', '.local/bin'].map((folder) => join(home, folder));
  const door = await doorWith({ HOME: home, PATH: [...folders, process.env.PATH].join(':') });
  const command = `python3 -c 'import grids'; make; cmake; grep -rs ${SECRET} ${home}`;
  const { output } = await door.run({ command, files: folderOf() });
  expect(output).toBe('from the user site\nmade at home\nmade locally\n');
});

test('a virtual environment works, and shows nothing that lies beside its parts', async () => {
  const home = folderOf({ 'course/marks.txt': SECRET });
  const venv = join(home, 'course');
  execFileSync(PYTHON, ['-m', 'venv', '--without-pip', venv]);
  writeFileSync(
    join(venv, `lib/python${VERSION}/site-packages/grids.py`),
    'print("from the venv")',
  );
  mkdirSync(join(home, 'links'));
  symlinkSync(venv, join(home, 'links/active'));
  const door = await doorWith({ HOME: home, PATH: `${home}/links/active/bin:${process.env.PATH}` });
  const command = `python -c 'import grids'; grep -rs ${SECRET} ${home}`;
  expect((await door.run({ command, files: folderOf() })).output).toBe('from the venv\n');
});

test('Java builds and runs within the limits, with no word of its options', async () => {
  const door = await doorWith({ CLASSPATH: '/nowhere' });
  const files = folderOf({
    'Heap.java': `class Heap { public static void main(String[] args) {
      System.out.print(Runtime.getRuntime().maxMemory() >> 20); } }`,
  });
  const command = ['javac', '-J-XX:TieredStopAtLevel=1', 'Heap.java'];
  expect(await door.build({ command, files })).toMatchObject({ status: 0, output: '' });
  const { output } = await door.run({ command: ['java', 'Heap'], files });
  expect(Number(output)).toBeGreaterThan(500);
  expect(Number(output)).toBeLessThan(700);
});

test("a setup installs from the user's registry without their password, for the later run", async () => {
  const WHEEL = 'grids-1-py3-none-any.whl';
  const wheel = zipSync({
    'grids.py': strToU8('print("installed")'),
    'grids-1.dist-info/METADATA': strToU8('Metadata-Version: 2.1\nName: grids\nVersion: 1\n'),
    'grids-1.dist-info/WHEEL': strToU8('Wheel-Version: 1.0\nRoot-Is-Purelib: true\n'),
    'grids-1.dist-info/RECORD': strToU8(''),
  });
  const port = await listenForTest(({ url }, response) => {
    response.setHeader('content-type', 'text/html');
    response.end(url.endsWith(WHEEL) ? wheel : `<a href="/${WHEEL}">${WHEEL}</a>`);
  });
  const registry = `http://teacher:${SECRET}@127.0.0.1:${port}/`;
  const home = folderOf({
    '.npmrc': `registry=${registry}\n//127.0.0.1:${port}/:_authToken=${SECRET}`,
    '.config/pip/pip.conf': `[global]\nindex-url = ${registry}`,
    'wheels/boards-1-py3-none-any.whl': 'a wheel',
    'Downloads/class.zip': SECRET,
    'school.pem': 'a certificate',
  });
  const door = await doorWith({
    HOME: home,
    NPM_TOKEN: SECRET,
    PIP_FIND_LINKS: `${home}/wheels file://${home}/Downloads`,
    GIT_SSL_CAINFO: join(home, 'school.pem'),
    PATH: `${join(PYTHON, '..')}:${process.env.PATH}`,
  });
  const files = folderOf();
  const command = `python3 -m pip install -q grids; env; cat $GIT_SSL_CAINFO; grep -rs . ${home}; true`;
  const { output } = await door.setup({ command, files });
  expect(output).toContain(`npm_config_registry=http://127.0.0.1:${port}/\n`);
  expect(output).toContain('a certificate');
  expect(output).toContain('a wheel');
  expect(output).not.toContain(SECRET);
  const later = await door.run({ command: ['python3', '-c', 'import grids'], files });
  expect(later.output).toBe('installed\n');
});
