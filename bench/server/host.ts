import { execFileSync } from 'node:child_process';
import { CLI, startServerProcess } from '../../test/support/process.ts';

const ROUNDS = 9;
const LISTS = {
  'the newest page': '',
  'a search that most names fit': '?search=north',
  'a search that no name fits': '?search=nobody',
};

/** Times the host's list of matches on a database that no other server is using. */
export async function measureHostPage(
  database: string,
  report: (what: string, measured: string) => void,
): Promise<void> {
  const link = execFileSync(process.execPath, [CLI, 'host', '--database', database], {
    stdio: 'pipe',
  });
  const headers = { authorization: `Bearer ${String(link).trim().split('=')[1]}` };
  const server = await startServerProcess({ database });
  try {
    for (const [name, query] of Object.entries(LISTS)) {
      const times: number[] = [];
      while (times.length < ROUNDS) {
        const began = performance.now();
        const answer = await fetch(`${server.url}/api/v1/host/matches${query}`, { headers });
        const text = await answer.text();
        if (!answer.ok) throw new Error(text);
        times.push(performance.now() - began);
      }
      const median = times.sort((a, b) => a - b)[ROUNDS >> 1]!;
      report(`the host's list on that database: ${name}`, `${Math.round(median)} ms`);
    }
  } finally {
    await server.close();
  }
}
