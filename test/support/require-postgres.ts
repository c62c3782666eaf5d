import { hasPostgres, NO_POSTGRES } from './postgres.ts';

/** Runs once, before all tests. */
export default function requirePostgres() {
  if (hasPostgres) return undefined;
  if (process.env.CI === 'true') throw new Error(NO_POSTGRES);
  return () => console.warn(`Not run: ${NO_POSTGRES}`);
}
