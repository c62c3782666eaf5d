import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { EXERCISES } from '../../src/checker/catalog.ts';
import { judge } from '../../src/checker/judge.ts';
import { serve } from './solutions/serve.mjs';

/** A base URL that lasts for the test. */
export async function served(solution) {
  const server = serve(solution).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** With limits that only a hang can reach. */
export function judged(exercise, target, options = {}) {
  const limits = { secondsPerRequest: 60, secondsToStart: 60 };
  return judge(EXERCISES[exercise], target, { seed: '1', ...limits, ...options });
}

export const failedIn = ({ checks }) => checks.filter(({ status }) => status === 'failed');
export const idsFailedIn = (judgement) => failedIn(judgement).map(({ id }) => id);
