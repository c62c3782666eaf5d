// A series is a run of games under one set of rules: the arena's, or a league's.
import { randomBytes, scryptSync } from 'node:crypto';
import { unwrap } from '../../core/result.ts';
import { chooseVariant, isSolo, type Variant } from '../../games/catalog.ts';
import type { Terms } from '../../series/game.ts';
import type { SandboxOptions } from '../../submissions/sandbox/choice.ts';
import type { BotOptions } from '../bot-options.ts';

/** The options that the two commands share. */
export interface SeriesOptions extends BotOptions, SandboxOptions {
  readonly preset: string;
  readonly rule?: object;
  readonly games: number;
  readonly seed?: string;
  readonly jobs?: number;
  readonly starter?: readonly string[];
  readonly save?: string;
  readonly json?: boolean;
}

export interface Series extends SeriesOptions, Terms {
  readonly seed: string;
}

export function rulesOf({ preset, rule }: SeriesOptions): Variant {
  const variant = unwrap(chooseVariant(preset, rule));
  if (isSolo(variant)) throw new Error('Bots need rules for two players, and these are solo.');
  return variant;
}

export function newSeed(): string {
  return randomBytes(8).toString('hex');
}

/** Slow on purpose: a bot could otherwise try a billion seeds against a fleet that it has seen. */
export function secretOf(seed: string): string {
  return scryptSync(seed, 'regatta', 32).toString('hex');
}
