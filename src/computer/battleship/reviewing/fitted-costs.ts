// Written by bench/coach/fit.ts, which makes it again. Do not edit.

/** In shots, for each of the `shortfalls` of outlook.ts. */
export const SHORTFALL_COSTS: readonly number[] = [
  0.059, 0.209, -0.038, 0.271, 0.145, 0.494, -0.023, -0.232, -0.03, 0.201, -0.147, 0.119, 0.096,
  0.265, -0.347, 0.841, 0.05, -0.025, 0.006,
];
