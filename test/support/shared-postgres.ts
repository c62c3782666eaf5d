import { hasPostgres, NO_POSTGRES, startPostgres } from './postgres.ts';

/** Runs before each project of test/. The first starts the cluster that `sharedPostgres` gives. */
export default async function startSharedPostgres() {
  if (!hasPostgres) {
    if (process.env.CI === 'true') throw new Error(NO_POSTGRES);
    return () => console.warn(`Not run: ${NO_POSTGRES}`);
  }
  if (process.env.REGATTA_TEST_POSTGRES) return undefined;
  const { url, close } = await startPostgres();
  process.env.REGATTA_TEST_POSTGRES = url;
  return close;
}
