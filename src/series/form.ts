import type { Habit } from '../wire/league.ts';
import type { Effort } from './game.ts';

/** A memory of what has been seen is cut off here, and later things pass for new. */
export const MAX_REMEMBERED = 100_000;

type Example = Habit['example'];

/** Adds up how one bot played, in whatever order its games end. */
export class Form {
  readonly #sums = { shots: 0, hits: 0, timedMoves: 0, ms: 0 };
  readonly #habits = new Map<string, Habit>();
  readonly #secrets = new Map<string, Example>();

  add(game: number, { habits, secret, shooting, timedMoves, ms }: Effort): void {
    const sums = this.#sums;
    sums.timedMoves += timedMoves;
    sums.ms += ms;
    sums.shots += shooting?.shots ?? 0;
    sums.hits += shooting?.hits ?? 0;
    for (const [habit, { count, ply }] of Object.entries(habits)) {
      this.#note(habit, count, { game, ply });
    }
    if (!secret) return;
    const [first, repeat] = [this.#secrets.get(secret.choice), { game, ply: secret.ply }]
      .filter((use) => use !== undefined)
      .sort((a, b) => a.game - b.game);
    if (this.#secrets.size < MAX_REMEMBERED) this.#secrets.set(secret.choice, first!);
    if (repeat) this.#note(secret.habit, 1, repeat);
  }

  /** A secret is given away only by using it twice against one opponent. */
  meetAnother(): void {
    this.#secrets.clear();
  }

  get hitRate(): number | null {
    return ratio(this.#sums.hits, this.#sums.shots);
  }

  get msPerMove(): number | null {
    return ratio(this.#sums.ms, this.#sums.timedMoves);
  }

  /** The commonest first. */
  get habits(): Habit[] {
    return [...this.#habits.values()].sort(
      (a, b) => b.count - a.count || a.habit.localeCompare(b.habit),
    );
  }

  #note(habit: string, count: number, example: Example): void {
    const before = this.#habits.get(habit) ?? { count: 0, example };
    this.#habits.set(habit, {
      habit,
      count: before.count + count,
      example: before.example.game < example.game ? before.example : example,
    });
  }
}

function ratio(sum: number, count: number): number | null {
  return count > 0 ? sum / count : null;
}
