const STEPS = 10_000_000;
/** An ordinary laptop needs less than this for the steps. */
const USUAL_MS = 50;
const MOST = 4;

/** How many times longer than usual this computer needs just now, from 1 to 4. */
export function slowness(): number {
  const began = performance.now();
  let bits = 1;
  // `bits` never becomes 0. Testing it keeps the compiler from dropping the loop.
  for (let step = 0; step < STEPS && bits !== 0; step++) {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
  }
  return Math.max(1, Math.min(MOST, (performance.now() - began) / USUAL_MS));
}
