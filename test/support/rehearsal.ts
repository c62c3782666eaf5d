import { pick, seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { direct } from '../../src/tournament/director.ts';
import { openGameOf, opponentsOf } from '../../src/tournament/pairing.ts';
import * as referee from '../../src/tournament/referee.ts';
import { chooseSettings } from '../../src/tournament/settings.ts';
import { entrantOf, pairingOf } from '../../src/tournament/state.ts';
import { extendTournament, openTournament } from '../../src/tournament/tournament.ts';
import { viewTournament } from '../../src/tournament/view.ts';

/** A started tournament without a server, whose games end as a test says. */
export class Rehearsal {
  log = [];

  constructor(count, choices = {}, seed = 1) {
    let matches = 0;
    this.occasion = { at: 0, random: seeded(seed), newMatchId: () => `m${++matches}` };
    this.tournament = openTournament({
      ...unwrap(chooseSettings({ name: 'Cup', preset: 'kayles', ...choices }, count, false)),
      id: 'cup',
      at: 0,
      entrants: Array.from({ length: count }, (_, index) => ({ name: `player${index}` })),
      organiserHash: '',
      inviteHash: null,
    });
    this.apply(referee.judgeStart(this.tournament, this.occasion));
  }

  get view() {
    return viewTournament(this.tournament, 'spectator');
  }

  get live() {
    return this.tournament.pairings.filter(openGameOf);
  }

  pairing(id) {
    return pairingOf(this.tournament, id);
  }

  /** Records the entries, and then does what the service would do next. */
  apply(judgement) {
    this.#record(unwrap(judgement));
    const cutShort = this.live.filter(({ outcome }) => outcome !== null);
    this.#record(cutShort.map(({ id, winner }) => this.#result(id, { winner, reason: 'awarded' })));
    this.#record(direct(this.tournament, this.occasion));
    return this;
  }

  end(id, ending) {
    return this.apply({ ok: true, value: [this.#result(id, ending)] });
  }

  win(id, entrant) {
    return this.end(id, { winner: this.pairing(id).slots.indexOf(entrant), reason: 'last-pin' });
  }

  abandon(id) {
    return this.end(id, { winner: null, reason: 'abandoned' });
  }

  withdraw(id) {
    return this.apply(referee.judgeWithdrawal(this.tournament, entrantOf(this.tournament, id), 0));
  }

  correction(id, winner) {
    return referee.judgeCorrection(this.tournament, this.pairing(id), winner, 0);
  }

  addition() {
    return referee.judgeAddition(this.tournament, { name: 'Late' }, 0);
  }

  /** Plays to the end. `trouble` in 100 steps is something other than a finished game. */
  playOut(trouble = 0, afterStep = () => {}) {
    const { random } = this.occasion;
    for (let { live } = this; live.length > 0; { live } = this) {
      const pairing = pick(live, random);
      if (random.below(100) < trouble) this.#makeTrouble(pairing);
      else this.win(pairing.id, pick(pairing.slots, random));
      afterStep();
    }
    return this;
  }

  #makeTrouble({ id, slots }) {
    const { random } = this.occasion;
    const ifAllowed = (judgement) => judgement.ok && this.apply(judgement);
    const past = pick(this.tournament.pairings, random);
    const troubles = [
      () => this.abandon(id),
      () => this.withdraw(pick(this.tournament.field, random)),
      () => this.end(id, { winner: random.below(2), reason: 'timeout', noShow: true }),
      () => this.end(id, { winner: null, reason: 'move-limit' }),
      () => this.apply(referee.judgeAward(this.pairing(id), pick(slots, random), 0)),
      () => ifAllowed(this.correction(past.id, pick(opponentsOf(past) ?? ['nobody'], random))),
      () => random.below(4) === 0 && ifAllowed(this.addition()),
    ];
    pick(troubles, random)();
  }

  #result(id, ending) {
    const { match } = openGameOf(this.pairing(id));
    return { type: 'result', at: 0, pairing: id, match, ...ending };
  }

  #record(entries) {
    this.log.push(...entries);
    this.tournament = extendTournament(this.tournament, entries);
  }
}
