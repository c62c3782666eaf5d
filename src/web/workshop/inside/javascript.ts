import { answer, Mistake, scriptOf } from '../../../kit/kit.mjs';
import { fileNameOf } from '../../../kit/source.ts';
import { evaluate } from './evaluate.ts';
import { imitateNode, MissingModule, type NodeImitation } from './node.ts';
import type { Ending, Runner } from './talk.ts';

const FILE = fileNameOf('javascript');
const NAMING = `\n//# sourceURL=${FILE}`;
const IMPORTED = /(?<=^\s*import\b[^'"()]*|\bimport\s*\(\s*)(['"])([^'"\n]+)\1/gm;
const OUT_OF_MEMORY = /out of memory|allocation (failed|size overflow)|Invalid string length/i;

type Load = (module: object, require: NodeImitation['require']) => unknown;

let runs = 0;

export const javascriptRunner: Runner = ({ source, usesKit }, outlet) => {
  const node = imitateNode(outlet, usesKit);
  Object.assign(globalThis, node.globals);
  const fail = (error: unknown, line?: number): void => outlet.end(endingOf(error, source, line));
  // A syntax error tells its line only to this handler.
  globalThis.onerror = (_message, _file, line, _column, error) => {
    fail(error, error instanceof SyntaxError ? line : undefined);
    return true;
  };
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };

  if (!usesKit) {
    runProgram(source, node).catch(reportError);
    return node.give;
  }
  let bot: unknown;
  return (line) => {
    try {
      bot ??= compile(source)({ exports: {} }, node.require);
      outlet.write(`${JSON.stringify(answer(bot, JSON.parse(line)))}\n`);
    } catch (error) {
      reportError(error);
    }
  };
};

function compile(source: string): Load {
  return evaluate(scriptOf(source) + NAMING) as Load;
}

/** As in Node, what does not parse as a script is taken for a module. */
async function runProgram(source: string, { require }: NodeImitation): Promise<void> {
  let load: Load;
  try {
    load = compile(source);
  } catch {
    const linked = source.replace(IMPORTED, (_, _quote, name) => `"${moduleUrl(name, require)}"`);
    return import(/* @vite-ignore */ urlOf(linked + NAMING));
  }
  const module = { exports: {} };
  load(module, Object.assign(require, { main: module }));
}

function moduleUrl(name: string, require: NodeImitation['require']): string {
  const names = Object.keys(require(name));
  const all = `require(${JSON.stringify(name)})`;
  const command = `export default ${all}; export const { ${names} } = ${all};`;
  return urlOf(command);
}

/** A module runs once for each address, so each address is new. */
function urlOf(code: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}#${runs++}`;
}

function endingOf(error: unknown, source: string, toldLine?: number): Ending {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const frames = stack.split('\n').filter((frame) => frame.includes(`${FILE}:`));
  const found = Number(/bot\.js:(\d+)/.exec(frames[0] ?? '')?.[1] ?? toldLine);
  // A bracket that is never closed shows only after the last line.
  const line = found > 0 ? Math.min(found, source.trimEnd().split('\n').length) : undefined;
  if (error instanceof Mistake) return { kind: error.code, value: error.value, line };
  if (error instanceof MissingModule) return { kind: 'no-module', value: error.message, line };
  if (OUT_OF_MEMORY.test(String(error))) return { kind: 'memory', line };
  const trace = [String(error), ...frames.slice(0, 10)].join('\n');
  return { kind: 'error', value: error instanceof Error ? error.name : '', line, trace };
}
