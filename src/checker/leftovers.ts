// Tells a fault that an earlier game causes from one that a game has by itself, and clears what is
// left behind, so that the other requirements can be judged.
import type { Exercise } from './exercise.ts';
import { type Fault, hardFaultIn, type Search, type Steps } from './search.ts';

const MAX_RESTARTS = 60;
const MAX_CRASHES_ON_OTHER_ROUTES = 24;
/** So many passes in a row are not the luck of a draw. */
const PASSES_BEYOND_LUCK = 6;

export class Leftovers {
  readonly #exercise: Exercise;
  readonly #search: Search;
  readonly #id: string;
  /** The first fault that was shown to come from an earlier game. */
  fault: Fault | undefined;
  #firstGameHeld = false;
  #restarts = 0;

  constructor(exercise: Exercise, search: Search) {
    this.#exercise = exercise;
    this.#search = search;
    this.#id = exercise.freshStart.id;
  }

  /** Plays the first game twice. Resolves to the faults of the first time, which are other checks'. */
  async playFirstGames(): Promise<Fault[]> {
    const { firstGame, again = firstGame, reset } = this.#exercise.freshStart;
    const twice = [...firstGame, ...again];
    const early = (faults: Fault[]): Fault[] =>
      faults.filter(({ steps }) => steps.length <= firstGame.length);
    let faults = await this.#playOnAnyRoutes(twice, early);
    const fault = hardFaultIn(early(faults));
    if (fault && !fault.trouble && reset) {
      // An earlier run may have left something.
      await this.#search.play(reset, this.#id);
      const afterReset = await this.#search.play(twice, this.#id);
      if (!hardFaultIn(early(afterReset))) faults = afterReset;
    }
    this.#firstGameHeld = !hardFaultIn(early(faults));
    const late = faults.slice(early(faults).length);
    for (const each of early(faults)) this.#search.excuse(each);
    if (late.length > 0) await this.#blame(late.at(-1)!);
    for (const each of late) this.#search.excuse(each);
    return early(faults);
  }

  /** Resolves to a fault that may as well be another check's. */
  async playCases(): Promise<Fault | undefined> {
    for (const steps of this.#exercise.freshStart.cases ?? []) {
      const fault = this.fault ? undefined : (await this.#search.play(steps, this.#id)).at(-1);
      if (!fault) continue;
      if (!(await this.#comesAndGoes(fault, this.#lastGameOf(fault.steps), this.#id))) return fault;
      await this.#blame(fault);
    }
    return undefined;
  }

  /** Takes the blame for a fault in one game, if that game holds after another history. */
  async examine(fault: Fault, check: string): Promise<void> {
    const { steps, failure } = fault;
    if (this.fault || this.#lastGameOf(steps).length < steps.length) return;
    if (!(await this.#comesAndGoes(fault, steps, check))) return;
    const reproduce = [...fault.earlier(), ...failure.reproduce];
    await this.#blame({ ...fault, failure: { ...failure, reproduce } });
  }

  /** Plays the steps again with as little left behind as can be had. Says whether that is nothing. */
  async playAfresh(steps: Steps, check: string): Promise<{ faults: Fault[]; isFresh: boolean }> {
    const search = this.#search;
    const restarted = this.#restarts++ < MAX_RESTARTS && (await search.restart());
    if (!restarted) await search.play(this.#exercise.freshStart.firstGame, this.#id);
    return {
      faults: await search.play(steps, check),
      isFresh: restarted || search.reset.length > 0,
    };
  }

  /** The routes on which the first game gets furthest are the solution's. */
  async #playOnAnyRoutes(steps: Steps, early: (faults: Fault[]) => Fault[]): Promise<Fault[]> {
    const { routes } = this.#search;
    let best: Fault[] = [];
    let crashes = 0;
    do {
      const faults = await this.#search.play(steps, this.#id);
      const fault = hardFaultIn(early(faults));
      if (routes.score(fault?.failure.reproduce.length ?? Number.POSITIVE_INFINITY)) best = faults;
      if (!fault || (fault.trouble && ++crashes === MAX_CRASHES_ON_OTHER_ROUTES)) break;
    } while (!this.#search.lastStraw && routes.tryOthers());
    routes.settle();
    return best;
  }

  async #comesAndGoes(fault: Fault, steps: Steps, check: string): Promise<boolean> {
    if (fault.trouble) return false;
    const search = this.#search;
    const { firstGame, reset } = this.#exercise.freshStart;
    const after = (before: Steps) => async (): Promise<boolean> => {
      await search.play(before, this.#id);
      return true;
    };
    const histories = [[], firstGame, ...(reset ? [reset] : [])].map(after);
    // A slip is too slight for a restart.
    if (!fault.slips) histories.push(() => search.restart());
    for (const prepare of histories) {
      let passes = this.#exercise.mayDrawLots ? PASSES_BEYOND_LUCK : 1;
      while (passes > 0 && (await prepare()) && (await this.#holds(steps, check))) passes--;
      if (passes === 0) return true;
    }
    // What piles up cannot be cleared, but it spoils the game that held at first. A refusal of its
    // very first request proves nothing: a solution may insist that the last game be finished.
    const spoilt = this.#firstGameHeld && hardFaultIn(await search.play(firstGame, this.#id));
    return Boolean(spoilt && !spoilt.trouble && spoilt.failure.reproduce.length > 1);
  }

  async #holds(steps: Steps, check: string): Promise<boolean> {
    return (await this.#search.play(steps, check)).length === 0;
  }

  async #blame(fault: Fault): Promise<void> {
    const search = this.#search;
    const { reset } = this.#exercise.freshStart;
    let shortest = fault;
    if (reset && !fault.trouble) {
      // What is left behind outlives a sequence, so only a reset that clears it allows shrinking.
      search.reset = reset;
      if (await this.#holds(this.#lastGameOf(fault.steps), this.#id)) {
        const again = await search.repeat(fault, fault.steps, this.#id);
        if (again) shortest = await search.shrink(again, this.#id);
      } else search.reset = [];
    }
    search.excuse(fault);
    this.fault = { ...shortest, failure: { ...shortest.failure, cause: 'leftover state' } };
  }

  #lastGameOf(steps: Steps): Steps {
    const exercise = this.#exercise;
    const own = steps.filter((step) => exercise.shareBoard?.(step, steps.at(-1)) ?? true);
    return own.slice(own.findLastIndex((step) => exercise.startsGame(step)));
  }
}
