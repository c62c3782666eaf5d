const TAIL = 0.025;
const BISECTIONS = 40;

/**
 * The exact (Clopper–Pearson) 95% interval for a chance of winning. The usual approximations
 * would call 4–0, or even 1–0, a certainty. Where only a `distinct` share of the games were
 * not repeats, the score counts as one of that many games.
 */
export function winningInterval(wins: number, losses: number, distinct = 1): [number, number] {
  const games = Math.round((wins + losses) * distinct);
  const least = (won: number): number => {
    const counted = won && Math.floor((won * games) / (wins + losses));
    return leastChance(counted, games - counted);
  };
  return [least(wins), 1 - least(losses)];
}

/** The chance of winning below which so many wins would be a surprise. */
function leastChance(wins: number, losses: number): number {
  if (wins === 0) return 0;
  let logWays = 0;
  for (let loss = 1; loss <= losses; loss++) logWays += Math.log((wins + loss) / loss);

  function atLeastAsMany(chance: number): number {
    let term = Math.exp(logWays + wins * Math.log(chance) + losses * Math.log1p(-chance));
    let sum = term;
    for (let more = 1; more <= losses && term > sum * Number.EPSILON; more++) {
      term *= ((losses - more + 1) / (wins + more)) * (chance / (1 - chance));
      sum += term;
    }
    return sum;
  }

  let [low, high] = [0, wins / (wins + losses)];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (atLeastAsMany(middle) < TAIL) low = middle;
    else high = middle;
  }
  return low;
}
