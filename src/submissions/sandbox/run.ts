// Programs that run to their end, for the sake of the files that they leave.

import { execFile } from 'node:child_process';
import { renameSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { withDownloads } from './downloads.ts';
import { limitsOf, MB, type Sandbox, type SubmittedProgram } from './program.ts';
import type { Running } from './running.ts';
import { type Collect, Sandboxed } from './sandboxed.ts';
import { newFolder, removeFolder } from './scratch.ts';
import { start } from './start.ts';
import { Unsandboxed } from './unsandboxed.ts';
import type { Excess } from './verdict.ts';
import { attributed, MachineError } from './verdict.ts';

const BUILD_LIMITS = { memoryMb: 2048, processes: 512 };
/** A compiler says the most at the start, and an installer at the end. */
const KEPT_AT_EACH_END = 4000;
const SECONDS_TO_TELL_VERSION = 60;

export interface RunOptions {
  readonly seconds: number;
  readonly signal?: AbortSignal | undefined;
}

export interface RunResult {
  /** Null if it could not start, or did not end by itself. */
  readonly status: number | null;
  readonly output: string;
  /** The limit that it went over. */
  readonly exceeded?: Excess | undefined;
  readonly doubtful: boolean;
}

const underWay = new Set<Promise<unknown>>();
let lastRetry: Promise<unknown> = Promise.resolve();

/**
 * Runs a build. If its status is 0, the program's `files` become what it left, links and all: follow
 * none of them. Where the machine may have spoilt it, it runs again once the other builds have ended.
 */
export async function runBuild(program: SubmittedProgram, options: RunOptions): Promise<RunResult> {
  const attempt = async (): Promise<RunResult> =>
    finish(startBuild({ ...program, limits: { ...BUILD_LIMITS, ...program.limits } }), options);
  const first = lastRetry.then(attempt);
  underWay.add(first);
  try {
    const result = await first;
    if (!result.doubtful || options.signal?.aborted) return result;
  } catch (error) {
    if (!(error instanceof MachineError)) throw error;
  } finally {
    underWay.delete(first);
  }
  const retry = Promise.allSettled([lastRetry, ...underWay]).then(attempt);
  lastRetry = retry.catch(() => {});
  return retry;
}

/** A build with the network and the user's registries, such as `npm install`. */
export async function runSetup(program: SubmittedProgram, options: RunOptions): Promise<RunResult> {
  return runBuild(await withDownloads(program), options);
}

const tools = new Map<string, Promise<boolean>>();

/** Windows and macOS keep stand-ins for programs that are not installed, so it is tried. */
export async function hasTool(name: string, sandbox: Sandbox | null): Promise<boolean> {
  const key = `${name} ${sandbox?.mounts}`;
  if (!tools.has(key)) {
    const command = [name, name.startsWith('java') ? '-version' : '--version'];
    const tried = finish(start({ command, files: newFolder(), sandbox }), {
      seconds: SECONDS_TO_TELL_VERSION,
    });
    tools.set(
      key,
      tried.then(({ status, doubtful }) => {
        if (doubtful) throw new MachineError(`This machine is too busy to start ${name}.`);
        return status === 0;
      }),
    );
    tools.get(key)!.catch(() => tools.delete(key));
  }
  return tools.get(key)!;
}

/** Gives a program no input, and waits for its end. */
export async function finish(
  running: Running,
  { seconds, signal }: RunOptions,
): Promise<RunResult> {
  let head = '';
  let tail = '';
  for (const pipe of [running.stdout, running.stderr]) {
    pipe.setEncoding('utf8').on('data', (text: string) => {
      const room = KEPT_AT_EACH_END - head.length;
      head += text.slice(0, room);
      tail += text.slice(room);
      if (tail.length > KEPT_AT_EACH_END) tail = `\n…${tail.slice(-KEPT_AT_EACH_END)}`;
    });
  }
  let overtime: Pick<RunResult, 'exceeded' | 'doubtful'> | undefined;
  const kill = (): void => running.kill();
  const cancel = running.limitTime(seconds, (doubtful) => {
    overtime = { exceeded: { limit: 'time', most: seconds }, doubtful };
    kill();
  });
  signal?.addEventListener('abort', kill);
  if (signal?.aborted) kill();
  running.endInput();
  const { status, error, ...verdict } = await running.ended;
  cancel();
  signal?.removeEventListener('abort', kill);
  if (error instanceof MachineError) throw error;
  const { exceeded, doubtful } = overtime ?? verdict;
  return { status: error || exceeded ? null : status, output: head + tail, exceeded, doubtful };
}

function startBuild(program: SubmittedProgram): Running {
  const { sandbox, files, within = '' } = program;
  try {
    if (sandbox) return new Sandboxed(program, sandbox, collectInto(files));
    return new Unsandboxed({ ...program, folder: join(files, within) }, limitsOf(program));
  } catch (error) {
    throw attributed(error);
  }
}

/** Nothing of the program's is running by now, so it cannot swap a file for a link meanwhile. */
function collectInto(files: string): Collect {
  const copy = 'chmod -R u+rwX,a-s "$0/" && cp -a "$0/." "$1"';
  return async (interior) => {
    const products = `${files}.products`;
    try {
      await promisify(execFile)('/bin/sh', ['-c', copy, interior.work, products]);
      removeFolder(files);
      renameSync(products, files);
      return {};
    } catch (cause) {
      const { bavail, bsize } = statfsSync(join(files, '..'));
      removeFolder(products);
      const error =
        bavail * bsize < MB ? new MachineError("This machine's disk is full.") : attributed(cause);
      return error instanceof MachineError ? { error } : { exceeded: { limit: 'copy', most: 0 } };
    }
  };
}
