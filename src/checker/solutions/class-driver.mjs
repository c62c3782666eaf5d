// Loads a candidate's Battleship class, and makes the calls that arrive on standard input.
import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';

const MAX_PRINTED = 100_000;
const MAX_PASSED_ON = 8000;

const NO_EXPORT = 'the file exports no class named Battleship';
const HOW_TO_EXPORT = 'End it with `module.exports = Battleship` or `export default Battleship`';

const ADVICE = [
  [/exports no class/, HOW_TO_EXPORT],
  [/is not defined in ES module scope/, 'Use import and export throughout, or name the file .cjs'],
  [/outside a module|token 'export'/, 'Name the file .mjs, or use require and module.exports'],
  [
    /Cannot find (package|module) '\w/,
    'Run `npm install` in its folder or as --setup, or drop the import',
  ],
  [/Cannot find module/, 'Put that file beside this one, and import it with its extension'],
  [/^SyntaxError/, `Mend that, or run Regatta on a newer Node than ${process.version}`],
  [/^/, 'Take any program of your own out of the code that runs on import'],
];

const file = fs.realpathSync(process.argv.pop());
const fields = {};
let Battleship;
let workedAround;
let loads = 0;
let printed;
let passedOn = 0;

// The class finds no input, and prints to standard error.
const input = process.stdin;
const send = process.stdout.write.bind(process.stdout);
const { readFileSync } = fs;
Object.defineProperty(process, 'stdin', { value: Object.assign(Readable.from([]), { fd: 0 }) });
fs.readFileSync = (path, ...rest) =>
  [0, '/dev/stdin'].includes(path) ? '' : readFileSync(path, ...rest);
syncBuiltinESMExports();
process.stdout.write = (text) => {
  if (printed?.length > MAX_PRINTED) throw new RangeError('it prints without end');
  if (printed !== undefined) printed += text;
  // A loop would queue it faster than a pipe is emptied.
  else if (passedOn < MAX_PASSED_ON) process.stderr.write(text);
  passedOn += text.length;
  return true;
};

function importAfresh(path) {
  delete createRequire(path).cache[path];
  return import(`${pathToFileURL(path)}?${loads++}`);
}

/** A copy of the file gets a last line that hands the class over, whichever kind of module it is. */
async function unexportedClass() {
  const source = readFileSync(file, 'utf8');
  const [, name] = /^(?:export\s+)?(?:class|function)\s+(battleship)\b/im.exec(source) ?? [];
  if (!name) throw new Error(NO_EXPORT);
  const copy = join(dirname(file), `exported-${basename(file)}`);
  fs.writeFileSync(copy, `${source}\n;globalThis.regattaClass = ${name};`);
  await importAfresh(copy);
  workedAround = `${NO_EXPORT}. ${HOW_TO_EXPORT}`;
  return globalThis.regattaClass;
}

const calls = {
  async load() {
    const exported = await importAfresh(file);
    const main = exported.default;
    Battleship = [exported.Battleship, main?.Battleship, main?.default, main].find(
      (each) => typeof each === 'function',
    );
    Battleship ??= await unexportedClass();
    return {};
  },
  new(field, ships) {
    fields[field] = new Battleship(ships);
    return { shown: 'no error', workedAround };
  },
  fire(field, cell) {
    const result = fields[field].fire(cell);
    return { shown: inspect(result), ...(typeof result === 'string' && { text: result }) };
  },
  print(field) {
    printed = '';
    try {
      if (fields[field].print_field) fields[field].print_field();
      else fields[field].printField();
      return { text: printed, shown: printed };
    } finally {
      printed = undefined;
    }
  },
};

for await (const line of createInterface({ input })) {
  const { call, field, argument } = JSON.parse(line);
  let answer;
  passedOn = 0;
  try {
    answer = await calls[call](field, argument);
  } catch (error) {
    const raised = error instanceof Error ? String(error) : `a throw of ${inspect(error)}`;
    const stack = `${error?.stack ?? raised}`
      .split('\n')
      .filter((frame) => !/\.driver-|node:internal/.test(frame));
    process.stderr.write(`${stack.join('\n').replace(/exported-|\?\d+(?=:)/g, '')}\n`);
    answer = { raised, advice: ADVICE.find(([sign]) => sign.test(raised))[1] };
  }
  send(`\x1e${JSON.stringify(answer)}\n`);
}
process.exit();
