import { other } from '../../core/seat.ts';
import type { Scale } from '../../marks/bands.ts';
import { sum } from '../../marks/intervals.ts';
import { markOf } from '../../marks/mark.ts';
import { Form } from '../../series/form.ts';
import { roundOf, type Side } from '../../series/game.ts';
import { type Finding, findingsIn, outputOf, verbatim } from '../../wire/findings.ts';
import type { FaultCount, Marked } from '../../wire/league.ts';
import type { Competitor } from './field.ts';
import type { Round } from './statistics.ts';
import type { StoredResult } from './store.ts';

/** How Python, Node and the shell say that something is not installed, or was not handed in. */
const NOT_INSTALLED =
  /^ModuleNotFoundError: .*|Cannot find (module|package) '[^./].*|\S+: (command )?not found$/m;

/** One entry's games, added up. */
export class Tally {
  readonly competitor: Competitor;
  readonly version: number;
  readonly rounds = new Map<number, Round>();
  readonly against = new Map<Tally, Round>();
  games = 0;
  wins = 0;
  repeats = 0;
  #points = 0;
  readonly #scores: number[] = [];
  readonly #pairForm = new Form();
  readonly #markForm = new Form();
  readonly #pairFaults = new Map<string, FaultCount>();
  readonly #markFaults = new Map<string, FaultCount>();
  #hasMoved = false;

  constructor(competitor: Competitor) {
    this.competitor = competitor;
    this.version = competitor.version;
  }

  get trials(): number {
    return this.#scores.length;
  }

  get winShare(): number {
    return this.#points / (this.games || 1);
  }

  /** Like `faults`, that of its games against the others, or where it has none, of its mark. */
  get form(): Form {
    return this.games > 0 ? this.#pairForm : this.#markForm;
  }

  get faults(): FaultCount[] {
    return commonestFirst(this.games > 0 ? this.#pairFaults : this.#markFaults);
  }

  get problem(): readonly Finding[] | null {
    const [fault] = [...this.#markFaults.values(), ...this.#pairFaults.values()];
    if (this.competitor.problem || !fault) return this.competitor.problem;
    if (this.#lack) return [{ code: 'mayLack' }, ...this.#lack, { code: 'install' }];
    if (this.#hasMoved) return null;
    return [{ code: 'neverMoved' }, ...fault.detail, ...outputOf(fault.stderr.trimEnd())];
  }

  /** What it could not find, if no game of its mark was free of faults. */
  get #lack(): readonly Finding[] | undefined {
    const faults = [...this.#markFaults.values()];
    if (sum(faults.map(({ count }) => count)) < this.trials) return undefined;
    return faults
      .map(({ reason, detail, stderr }) => {
        if (reason === 'not-started') return detail;
        const line = NOT_INSTALLED.exec(stderr)?.[0];
        return line === undefined ? undefined : [verbatim(line)];
      })
      .find(Boolean);
  }

  /** Whether the teacher must settle its problem. Until then it has no mark, and plays no pairs. */
  get isWithheld(): boolean {
    return this.competitor.needsTeacher ? this.problem !== null : this.#lack !== undefined;
  }

  marked(scale: Scale): Marked {
    const { isWithheld } = this;
    const mark = this.#scores.length > 0 && !isWithheld ? markOf(this.#scores, scale) : undefined;
    const [shots, positions] = scale.measure === 'shots' ? [mark] : [undefined, mark];
    return {
      mark: mark?.points ?? (this.problem && !isWithheld ? 0 : null),
      markInterval: mark?.pointsInterval ?? null,
      band: mark && !this.problem ? mark.band.name : null,
      shotsToSink: shots?.mean ?? null,
      shotsInterval: shots?.interval ?? null,
      positionsWon: positions?.mean ?? null,
      positionsInterval: positions?.interval ?? null,
      markGames: this.trials,
      markFaults: commonestFirst(this.#markFaults),
    };
  }

  /** A program that never runs earns nothing from opponents that happened to fail before it. */
  forfeit(): void {
    this.wins = 0;
    this.#points = 0;
    for (const score of [...this.rounds.values(), ...this.against.values()]) score.points = 0;
  }

  addTrials(results: readonly StoredResult[]): void {
    for (const result of results) {
      this.#scores.push(result.score!);
      this.#addEffort(this.#markForm, result, 0);
      countFault(this.#markFaults, result);
    }
  }

  addPair(opponent: Tally, side: Side, results: readonly StoredResult[]): void {
    const score = { points: 0, games: results.length };
    const courses = new Set<number>();
    this.against.set(opponent, score);
    this.#pairForm.meetAnother();
    for (const result of results) {
      const { game, course, fault } = result;
      // Two entries that cannot be built both lose, though their game's record can blame only one.
      const winner = this.competitor.problem ? other(side) : result.winner;
      const points = winner === null ? 0.5 : Number(winner === side);
      const round = this.rounds.get(roundOf(game)) ?? { points: 0, games: 0 };
      this.rounds.set(roundOf(game), { points: round.points + points, games: round.games + 1 });
      score.points += points;
      if (winner === side) this.wins++;
      else countFault(this.#pairFaults, result);
      if (!fault && courses.has(course)) this.repeats++;
      courses.add(course);
      this.#addEffort(this.#pairForm, result, side);
    }
    this.games += score.games;
    this.#points += score.points;
  }

  #addEffort(form: Form, { id, efforts }: StoredResult, side: Side): void {
    form.add(id, efforts[side]);
    this.#hasMoved ||= efforts[side].moves > 0;
  }
}

function countFault(counts: Map<string, FaultCount>, { id, fault }: StoredResult): void {
  if (!fault) return;
  const { reason, stderr } = fault;
  const detail = findingsIn(fault);
  const before = counts.get(reason) ?? { reason, count: 0, game: id, detail, stderr };
  counts.set(reason, { ...before, count: before.count + 1 });
}

function commonestFirst(counts: ReadonlyMap<string, FaultCount>): FaultCount[] {
  return [...counts.values()].sort((a, b) => b.count - a.count);
}
