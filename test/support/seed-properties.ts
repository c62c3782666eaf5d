import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.REGATTA_TEST_SEED ?? 1) });
