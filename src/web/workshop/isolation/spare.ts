// Python takes seconds to start, and no frame serves two bots. So one is started ahead of need.
import type { BotLanguage } from '../../../kit/source.ts';
import { Frame } from './frame.ts';

let spare: { language: BotLanguage; frame: Promise<Frame | undefined> } | undefined;

export function keepSpare(language: BotLanguage): void {
  if (spare?.language === language) return;
  dropSpare();
  spare = { language, frame: Frame.open(language).catch(() => undefined) };
}

export function dropSpare(): void {
  void spare?.frame.then((frame) => frame?.close());
  spare = undefined;
}

/** A frame in which no bot has run. */
export async function freshFrame(language: BotLanguage): Promise<Frame> {
  if (spare?.language !== language) return Frame.open(language);
  const taken = spare.frame;
  spare = undefined;
  const frame = await taken;
  if (frame && !frame.seemsDead) return frame;
  frame?.close();
  return Frame.open(language);
}
