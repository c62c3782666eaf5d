import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { CLI } from './process.ts';
import { scratchFolder } from './scratch.ts';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const JS_STARTER = [process.execPath, inProject('examples/bot.mjs')];
export const PYTHON_STARTER = ['python3', inProject('examples/bot.py')];

/** A bot with one of the habits in scripted-bot.mjs. */
export const scripted = (...words) => [
  process.execPath,
  inProject('test/support/scripted-bot.mjs'),
  ...words,
];

/** A command as the arena takes it. */
export const quoted = (command) => command.map((word) => `"${word}"`).join(' ');

/** A path in a folder that lasts for the test. */
export function scratchFile(name) {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return join(folder.path, name);
}

/** Starts the built command, which lasts no longer than the test and keeps its state apart. */
export function startCommand(args, { env = {}, script = CLI, cwd = undefined } = {}) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: { ...process.env, XDG_STATE_HOME: scratchFile('state'), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => child.kill());
  return { child, output, ended };
}

export function regatta(args, { input = '', ...options } = {}) {
  const { child, ended } = startCommand(args, options);
  child.stdin.end(input);
  return ended;
}
