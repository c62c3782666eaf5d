// A solution that answers HTTP: one that is running already, or one that the checker starts.
import { buildSubmission, findTool } from '../../submissions/build.ts';
import { PYTHONS } from '../../submissions/building/python.ts';
import { servingOf } from '../../submissions/building/python-app.ts';
import { HttpSolution } from './http-solution.ts';
import { anyFreePort } from './ports.ts';
import { prepare } from './preparation.ts';
import { type Startup, sharesPorts, type Target, Unreachable } from './solution.ts';
import { StartedServer } from './started-server.ts';

export async function openServer(target: Target, startup: Startup): Promise<HttpSolution> {
  if (typeof target === 'string') return new HttpSolution(readBaseUrl(target), startup);
  const { start, sandbox = null, signal } = startup;
  const port = startup.port ?? (sharesPorts(startup) ? await anyFreePort() : startup.usualPort!);
  const program = await prepare(target, startup, async (copy) => {
    if (start !== undefined) return { command: start };
    const main = target.files.find(({ path }) => path === target.runs)!;
    const serving = servingOf(target.files, main, port);
    if (!serving) return buildSubmission(target, sandbox, signal, copy);
    return { command: [await findTool(PYTHONS, sandbox), ...serving.args], within: serving.within };
  });
  const env = { ...program.env, PORT: `${port}`, PYTHONUNBUFFERED: '1' };
  return new StartedServer({ ...program, env, mayDaemonise: true }, port, startup);
}

function readBaseUrl(target: string): string {
  const text = /^[^/]+:\d+(\/|$)/.test(target) ? `http://${target}` : target;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) {
    const url = new URL(text);
    url.search = url.hash = '';
    return url.href.replace(/\/+$/, '');
  }
  throw new Unreachable(
    'there is no such folder or file, and it is not a base URL, such as http://localhost:5000',
  );
}
