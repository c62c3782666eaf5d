// npm run bench:profile: where the server's main thread spends a move, under the server benchmark's load.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Profiler, Runtime } from 'node:inspector';
import WebSocket from 'ws';
import { startServerProcess } from '../../test/support/process.ts';
import { type Contender, runRound } from './load.ts';
import { botsInTournament, onSocket, overHttp, type Players } from './players.ts';
import { printMarkdown } from './table.ts';

const SECONDS = Number(process.argv[2] ?? 4);
const WAYS = { socket: onSocket, HTTP: overHttp, 'tournament of bots': botsInTournament };

/** A sample goes to the innermost frame whose file and function fit a part, the first that they fit. */
const PARTS: Record<string, RegExp> = {
  "writing to sockets, with the kernel's delivery": /^ write(v|Buffer|Utf8String|Latin1String)$/,
  "reading from sockets, and Node's event loop": /\(program\)|task_queues|internal\/timers/,
  "Node's HTTP and streams, Fastify and ws":
    /node:(_http|net|internal\/stream)|\/ws\/|fastify.* (?!serialize$)/,
  'the commit, with its wait for the disk': /store\/sqlite-write/,
  'queries, and the rest of the store': /server\/store\/|\/kysely\//,
  'views and changes, and their JSON':
    /\/(view|view-json|change|match-feed)\.ts| (serialize|shotsOf)$/,
  'the rules and the referee': /src\/match\/referee/,
  'checking requests: Zod, the door and the gate': /\/zod\/|validation|door|guard-routes|gate/,
  'the ledger, tokens, routes and metrics': /src\/server\//,
  'collecting garbage': /\(garbage collector\)/,
};
const OTHER = 'other';

const linesByUrl = new Map<string, string[]>();

/** The build joins source files, and heads each with its name. */
function fileOf({ url, lineNumber }: Runtime.CallFrame): string {
  if (!url.startsWith('file:') || url.includes('/node_modules/')) return url;
  if (!linesByUrl.has(url)) linesByUrl.set(url, readFileSync(new URL(url), 'utf8').split('\n'));
  const above = linesByUrl.get(url)!.slice(0, lineNumber);
  return above.findLast((line) => line.startsWith('//#region')) ?? url;
}

function partsOfNodes({ nodes }: Profiler.Profile): Map<number, string | undefined> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parts = new Map<number, string | undefined>();
  function visit({ id, callFrame, children = [] }: Profiler.ProfileNode, outer: string): void {
    const frame = `${fileOf(callFrame)} ${callFrame.functionName}`;
    const part = Object.keys(PARTS).find((name) => PARTS[name]!.test(frame)) ?? outer;
    parts.set(id, callFrame.functionName === '(idle)' ? undefined : part);
    for (const child of children) visit(byId.get(child)!, part);
  }
  visit(nodes[0]!, OTHER);
  return parts;
}

/** The part of each sample that was taken during play. */
async function sample(players: Players): Promise<string[]> {
  const server = await startServerProcess({
    args: ['--creations-per-minute', '0'],
    env: { NODE_OPTIONS: '--inspect=127.0.0.1:0' },
  });
  try {
    const inspector = new WebSocket(/ws:\S+/.exec(server.stderr)![0]);
    await once(inspector, 'open');
    const ask = async (method: string): Promise<{ profile: Profiler.Profile }> => {
      inspector.send(JSON.stringify({ id: 1, method }));
      const [answer] = await once(inspector, 'message');
      return JSON.parse(String(answer)).result;
    };
    const { pid, url, close } = server;
    const contender: Contender = { name: '', pids: [pid], open: players([url]), close };
    await runRound(contender, SECONDS);
    await ask('Profiler.enable');
    await ask('Profiler.start');
    const { spans } = await runRound(contender, SECONDS);
    const { profile } = await ask('Profiler.stop');
    inspector.terminate();

    const parts = partsOfNodes(profile);
    let time = profile.startTime;
    return profile.samples!.flatMap((node, index) => {
      time += profile.timeDeltas![index]!;
      return spans.some(([from, to]) => from <= time && time <= to) ? (parts.get(node) ?? []) : [];
    });
  } finally {
    await server.close();
  }
}

const samples: string[][] = [];
for (const players of Object.values(WAYS)) samples.push(await sample(players));
const shareOf = (part: string, all: string[]): string =>
  `${Math.round((100 * all.filter((each) => each === part).length) / all.length)}%`;
printMarkdown([
  ['Part', ...Object.keys(WAYS)],
  ...[...Object.keys(PARTS), OTHER].map((part) => [
    part,
    ...samples.map((all) => shareOf(part, all)),
  ]),
]);
