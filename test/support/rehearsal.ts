import { pick, seeded } from '../../src/core/random.ts';
import { unwrap } from '../../src/core/result.ts';
import { presets } from '../../src/games/catalog.ts';
import { direct, nextDueAt } from '../../src/tournament/director.ts';
import { RULEBOOK } from '../../src/tournament/log.ts';
import { openGameOf, opponentsOf } from '../../src/tournament/pairing.ts';
import * as entrants from '../../src/tournament/referee/entrants.ts';
import { judgePause, judgeStart } from '../../src/tournament/referee/event.ts';
import * as pairings from '../../src/tournament/referee/pairings.ts';
import { chooseSettings } from '../../src/tournament/settings.ts';
import { entrantOf, pairingOf } from '../../src/tournament/state.ts';
import { extendTournament, openTournament } from '../../src/tournament/tournament.ts';
import { viewTournament } from '../../src/tournament/view.ts';

const STEP_MS = 5000;

/** A started tournament without a server, whose games end as a test says. */
export class Rehearsal {
  log = [];
  /** The live matches in which someone has moved. */
  touched = new Set();
  untouched = (match) => !this.touched.has(match);

  /** `field` is a number of entrants, or a list of them. Those `away` have not opened their link. */
  constructor(field, { rulebook = RULEBOOK, away = [], ...choices } = {}, seed = 1) {
    let matches = 0;
    this.given = { at: 0, random: seeded(seed), newMatchId: () => `m${++matches}` };
    const listed = Array.isArray(field)
      ? field
      : Array.from({ length: field }, (_, index) => ({ name: `player${index}` }));
    const defaults = { name: 'Cup', variant: presets.kayles };
    const duration = choices.format === 'timed' && { durationSeconds: 300 };
    this.tournament = openTournament({
      ...unwrap(chooseSettings({ ...defaults, ...duration, ...choices }, listed.length, false)),
      id: 'cup',
      at: 0,
      rulebook: rulebook > 1 ? rulebook : undefined,
      entrants: listed,
      organiserHash: '',
      inviteHash: null,
    });
    const here = this.tournament.entrants.filter(({ id }) => !away.includes(id));
    this.#record(here.map(({ id }) => ({ type: 'check-in', at: 0, entrant: id })));
    this.apply(judgeStart(this.tournament, this.given));
  }

  /** Goes on from a stored state. */
  static resuming(tournament) {
    const event = new Rehearsal(2);
    let matches = 0;
    event.given.newMatchId = () => `later${++matches}`;
    event.tournament = tournament;
    return tournament.state === 'paused' ? event.pause(false) : event.wait(0);
  }

  get view() {
    return viewTournament(this.tournament, 'spectator', this.given.at);
  }

  get live() {
    return this.tournament.pairings.filter(openGameOf);
  }

  you(entrant) {
    return viewTournament(this.tournament, entrant).you;
  }

  pairing(id) {
    return pairingOf(this.tournament, id);
  }

  /** Records the entries, and then does what the server would do next. */
  apply(judgement) {
    this.#record(unwrap(judgement));
    do {
      const cutShort = this.live.filter(({ outcome }) => outcome !== null);
      const ending = { winner: null, reason: 'awarded' };
      this.#record([
        ...cutShort.map(({ id }) => this.#result(id, ending)),
        ...this.tournament.calledOff.map((match) => ({ type: 'result', at: 0, match, ...ending })),
      ]);
    } while (this.#record(direct(this.tournament, this.given)));
    return this;
  }

  wait(ms) {
    this.given.at += ms;
    return this.apply({ ok: true, value: [] });
  }

  pause(paused = true) {
    return this.apply(judgePause(this.tournament, paused, this.given.at));
  }

  /** Someone makes a move in each of these pairings' live games. */
  touch(...ids) {
    for (const id of ids) this.touched.add(openGameOf(this.pairing(id)).match);
    return this;
  }

  end(id, ending) {
    return this.apply({ ok: true, value: [this.#result(id, ending)] });
  }

  /** Ends the live game of `entrant`, or that of the pairing `id`, with their win. */
  win(id, entrant = id) {
    const pairing = id === entrant ? this.#liveOf(entrant) : this.pairing(id);
    return this.end(pairing.id, { winner: pairing.slots.indexOf(entrant), reason: 'last-pin' });
  }

  noShow(entrant) {
    const { id, slots } = this.#liveOf(entrant);
    const winner = 1 - slots.indexOf(entrant);
    return this.end(id, { winner, reason: 'timeout', noShow: true, opened: [winner] });
  }

  abandon(id) {
    return this.end(id, { winner: null, reason: 'abandoned' });
  }

  present(id, present = true) {
    return this.apply(this.#onEntrant(entrants.judgePresence, id, present));
  }

  withdraw(id) {
    return this.apply(this.#onEntrant(entrants.judgeWithdrawal, id));
  }

  stepOut(id) {
    return this.apply(this.#onEntrant(entrants.judgeStepOut, id));
  }

  award(id, winner) {
    return this.apply(pairings.judgeAward(this.pairing(id), winner, this.given.at));
  }

  comeback(id) {
    return this.#onEntrant(entrants.judgeComeback, id, this.untouched);
  }

  reinstatement(id) {
    return this.#onEntrant(entrants.judgeReinstatement, id, this.untouched);
  }

  correction(id, winner) {
    const { tournament, untouched, given } = this;
    return pairings.judgeCorrection(tournament, this.pairing(id), winner, untouched, given.at);
  }

  replaying(id) {
    return pairings.judgeReplay(this.tournament, this.pairing(id), this.untouched, this.given.at);
  }

  addition(name = 'Late') {
    return entrants.judgeAddition(this.tournament, { name }, this.given.at);
  }

  /** Plays to the end. `trouble` in 100 steps is something other than a finished game. */
  playOut(trouble = 0, afterStep = () => {}) {
    const { random } = this.given;
    while (this.tournament.state === 'running') {
      const { live } = this;
      this.given.at += random.below(STEP_MS);
      if (live.length === 0) this.wait(Math.max(0, nextDueAt(this.tournament) - this.given.at));
      else if (random.below(100) < trouble) this.#makeTrouble(pick(live, random));
      else this.win(pick(pick(live, random).slots, random));
      afterStep();
    }
    return this;
  }

  #makeTrouble({ id, slots }) {
    const { random } = this.given;
    const ifAllowed = (judgement) => judgement.ok && this.apply(judgement);
    const past = pick(this.tournament.pairings, random);
    const anyone = pick(this.tournament.field, random);
    const out = this.tournament.entrants.filter((entrant) => entrant.out);
    const troubles = [
      () => this.abandon(id),
      () => this.withdraw(anyone),
      () => this.noShow(pick(slots, random)),
      () => this.end(id, { winner: null, reason: 'move-limit' }),
      () => this.award(id, pick(slots, random)),
      () => this.touch(id),
      () => ifAllowed(this.correction(past.id, pick(opponentsOf(past) ?? ['nobody'], random))),
      () => ifAllowed(this.replaying(past.id)),
      () => ifAllowed(this.#onEntrant(entrants.judgeStepOut, anyone)),
      () => out.length > 0 && ifAllowed(this.reinstatement(pick(out, random).id)),
      () => out.length > 0 && ifAllowed(this.comeback(pick(out, random).id)),
      () => random.below(4) === 0 && ifAllowed(this.addition()),
      () => this.present(anyone),
    ];
    pick(troubles, random)();
  }

  #onEntrant(judge, id, ...more) {
    return judge(this.tournament, entrantOf(this.tournament, id), ...more, this.given.at);
  }

  #liveOf(entrant) {
    return this.tournament.pairings.findLast((p) => openGameOf(p) && p.slots.includes(entrant));
  }

  #result(id, ending) {
    const { match } = openGameOf(this.pairing(id));
    return { type: 'result', at: this.given.at, pairing: id, match, ...ending };
  }

  #record(entries) {
    this.log.push(...entries);
    this.tournament = extendTournament(this.tournament, entries);
    return entries.length > 0;
  }
}
