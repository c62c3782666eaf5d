import { createReadStream, statSync } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { cleanName } from '../core/names.ts';
import { bySeat } from '../core/seat.ts';
import { withDefaults } from '../games/catalog.ts';
import type { FileFront, GameSource, ListedGame, SavedGame } from '../wire/league.ts';
import { Match, PastMoves } from '../wire/match-answers.ts';

const MAX_GAMES = 50_000;

/** What a line has beside its match. The first release wrote neither `bots` nor `stderr`. */
const Additions = PastMoves.extend({
  status: z.object({ state: z.literal('over') }),
  fault: z
    .object({
      bot: z.literal([0, 1]),
      reason: z.string(),
      detail: z.string(),
      findings: z.array(z.object({ code: z.string(), text: z.string().optional() })).optional(),
      input: z.string(),
      stderr: z.string(),
    })
    .nullable(),
  bots: z.tuple([z.string(), z.string()]).optional(),
  stderr: z.record(z.string(), z.string()).optional(),
});

export interface ReplayFile extends GameSource {
  readonly listed: readonly ListedGame[];
  /** The numbers of the lines that are not games. */
  readonly damaged: readonly number[];
}

/** Reads a file from `--save`. Games keep their numbers, unless two files were joined. */
export async function readReplayFile(path: string): Promise<ReplayFile> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) {
    throw new Error(`${path} is a folder: to watch a league's games, use regatta league --serve.`);
  }
  const packed = new Map<number, Buffer>();
  const games: ListedGame[] = [];
  const damaged: number[] = [];
  let [lineNumber, highest] = [0, 0];
  for await (const line of createInterface({
    input: createReadStream(path),
    crlfDelay: Infinity,
  })) {
    lineNumber++;
    if (line.trim() === '') continue;
    if (games.length + damaged.length === MAX_GAMES) {
      throw new Error(`${path} has over ${MAX_GAMES} lines: replay a part of it.`);
    }
    const saved = readGame(line.trim());
    if (!saved) {
      damaged.push(lineNumber);
      continue;
    }
    const own = Number(/^game-(\d{1,9})$/.exec(saved.id)?.[1]);
    const game = own > 0 && !packed.has(own) ? own : highest + 1;
    highest = Math.max(highest, game);
    packed.set(game, deflateSync(JSON.stringify({ ...saved, id: `game-${game}` })));
    const { bots, status, ply, fault } = saved;
    games.push({ game, bots, winner: status.winner, moves: ply, fault: fault?.reason ?? null });
  }
  if (games.length === 0) throw new Error(`${path} holds no game from regatta arena --save.`);
  const front: FileFront = { name: basename(path), games };
  return {
    damaged,
    front: () => front,
    listed: games,
    savedGame: (game) =>
      packed.has(game) ? JSON.parse(inflateSync(packed.get(game)!).toString()) : undefined,
  };
}

function readGame(line: string): SavedGame | undefined {
  try {
    const parsed = JSON.parse(line);
    const saved: SavedGame = { ...parsed, ...withDefaults(parsed) };
    Match.parse(saved);
    const { bots, stderr = {} } = Additions.parse(saved);
    return {
      ...saved,
      stderr,
      bots: bySeat((seat) => cleanName(bots?.[seat] ?? saved.players[seat].name)),
    };
  } catch {
    return undefined;
  }
}
