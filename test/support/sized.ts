export const isLongRun = process.env.REGATTA_LONG === '1';

/** The size of a soak or a simulation: short in `npm test`, and full in `npm run test:long`. */
export const sized = (short, full) => (isLongRun ? full : short);
