import type { FormatName } from '../log.ts';
import { doubleElimination } from './double-elimination.ts';
import type { Format } from './format.ts';
import { roundRobin } from './round-robin.ts';
import { singleElimination } from './single-elimination.ts';
import { swiss } from './swiss.ts';
import { timed } from './timed.ts';

export const formats: Readonly<Record<FormatName, Format>> = {
  'single-elimination': singleElimination,
  'double-elimination': doubleElimination,
  'round-robin': roundRobin,
  swiss,
  timed,
};
