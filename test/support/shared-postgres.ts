import { hasPostgres, NO_POSTGRES, startPostgres } from './postgres.ts';

/** Runs once, before the tests of test/, and starts the cluster that `sharedPostgres` gives them. */
export default async function startSharedPostgres() {
  if (!hasPostgres) {
    if (process.env.CI === 'true') throw new Error(NO_POSTGRES);
    return () => console.warn(`Not run: ${NO_POSTGRES}`);
  }
  const { url, close } = await startPostgres();
  process.env.REGATTA_TEST_POSTGRES = url;
  return close;
}
