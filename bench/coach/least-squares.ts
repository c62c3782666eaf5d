/** The weights that best give each row's target, shrunk a little towards 0 by `ridge`. */
export function leastSquares(
  rows: readonly (readonly number[])[],
  targets: readonly number[],
  ridge: number,
): number[] {
  const size = rows[0]!.length;
  const whole = rows.map((row, at) => [...row, targets[at]!]);
  const system = Array.from({ length: size }, (_, i) =>
    Array.from({ length: size + 1 }, (_, j) =>
      whole.reduce((sum, row) => sum + row[i]! * row[j]!, i === j ? ridge : 0),
    ),
  );
  // The normal equations are positive definite, so elimination needs no choice of pivots.
  for (const [i, pivot] of system.entries()) {
    for (const row of system) {
      if (row === pivot) continue;
      const factor = row[i]! / pivot[i]!;
      for (const [j, value] of pivot.entries()) row[j]! -= factor * value;
    }
  }
  return system.map((row, i) => row[size]! / row[i]!);
}
