import { blinkayles } from './blinkayles.ts';
import type { Dialect } from './dialect.ts';
import { numericBoard } from './numeric-board/routes.ts';
import { oneEndpoint } from './one-endpoint.ts';

export const DIALECTS: readonly Dialect<unknown>[] = [oneEndpoint, numericBoard, blinkayles];
