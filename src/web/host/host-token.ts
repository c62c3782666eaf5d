import { Stored } from '../storage/stored.ts';

export const hostToken = new Stored<string | undefined>('host', undefined);
