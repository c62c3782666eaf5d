// The two commands that show bots' games in a browser, until they are told to stop.
import { once } from 'node:events';
import { keepLeague, type RunOptions } from '../bots/league/run.ts';
import { readReplayFile } from '../bots/replay-file.ts';
import { counted } from '../core/words.ts';
import { startViewer, type ViewerOptions } from '../server/viewer.ts';
import { interruption } from '../system/interruption.ts';
import { greeting } from './greeting.ts';

export interface ReplayOptions extends ViewerOptions {
  readonly game?: number;
  readonly move?: number;
}

export async function serveLeague(
  folder: string,
  options: RunOptions & ViewerOptions,
): Promise<void> {
  await keepLeague(folder, options, interruption(), async (league) => {
    const viewer = await startViewer(league, options);
    // With --json, standard output has one line for each update, and nothing else.
    (options.json ? console.error : console.log)(`${await greeting(viewer)}\n`);
    return viewer;
  });
  process.exitCode = 0;
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const file = await readReplayFile(path);
  const { damaged, listed } = file;
  const { game = listed.length === 1 || options.move ? listed[0]!.game : undefined, move } =
    options;
  if (game !== undefined && !file.savedGame(game)) throw new Error(`${path} has no game ${game}.`);
  if (damaged.length > 0) {
    console.error(
      `Left out ${counted(damaged.length, 'damaged line')}, from line ${damaged[0]} on.`,
    );
  }
  const viewer = await startViewer(file, options);
  const stopped = once(interruption(), 'abort');
  const page = game === undefined ? '' : `/games/${game}${move ? `?move=${move}` : ''}`;
  console.log(await greeting(viewer, page));
  await stopped;
  await viewer.stop();
  process.exitCode = 0;
}
