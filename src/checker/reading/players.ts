// Reads who plays, starts, wins and loses from an answer in the candidate's own words. Each reader
// says nothing where it is unsure, so that an unforeseen wording never fails a right solution.
import { asProse } from './json.ts';

/** An answer this long is a page, and its start says all that can be read. */
const MAX_PROSE = 10_000;
const NAME = /player\d+/g;
const PAIR = /player\d+\W{0,3} ?(?:vs?|versus|and|against|meets|plays|faces|&|-)\W{1,4}player\d+/g;

const WINS = /winner|champion|victor|congrat|\b(wins?|won|beats?|defeats|advances)\b/;
const LOSES =
  /loser|runner|eliminated|defeated|beaten|(second|2nd)\W?place|\b(loses?|lost|is (knocked )?out)\b/;
/** Between two names, where the first has won, though the word alone would say otherwise. */
const HAS_BEATEN =
  /^ (has )?(just )?(defeated|beaten|eliminated|knock(s|ed) out) (?!by)(\S+ ){0,2}$/;
/** Before a name, where the word of winning or losing is about the other player. */
const OF_THE_OTHER =
  /((beaten|defeated|eliminated) by|(loses?|lost) to|against|(wins?|won|winner|victory) over|beats?|defeats) $/;
/** Before a name, where the word is that name's title. */
const TITLE = /(winner|champion|loser|runner\W?up)( is| was)?\W*$/;
const DENIAL = /\b(not|cannot|no|if|would)\b|n['’]t/;
const TOURNAMENT_WON = /(wins|won|winner of) the (whole )?tournament(?! (game|match|round))/;
const CHAMPION = new RegExp(`champion\\b|tournament\\W?winner|${TOURNAMENT_WON.source}`);
const RUNNER_UP = /runner|(second|2nd)\W?place/;

const STARTS = [
  /(?:current|turn|to.?(?:move|play)|starter|next.?(?:player|up)|next|(?:current|starting).?player|first.?move)[ :=]+(?:is |of )?(player\d+)\b(?!, player)/g,
  /(player\d+)(?:['’]s (?:turn|move)|,? (?:to (?:move|play|start)|starts|begins|opens|(?:goes|moves|plays) first|your turn))/g,
];

function proseOf(text: string): string {
  return (
    asProse(text)
      .slice(0, MAX_PROSE)
      .toLowerCase()
      .replace(/player[ _-](?=\d)/g, 'player')
      // In "Player 1: player7", the first is a seat.
      .replace(/player\w{1,6} ?[:=] ?(?=player\d)/g, (seat) => (/\d/.test(seat) ? '' : seat))
  );
}

function namesOf(prose: string): string[] {
  return [...new Set(prose.match(NAME))];
}

function clausesOf(prose: string): string[] {
  return prose.split(/[\n!;|]|(?<!\bvs?)\.|, (?!player\d+\s*$)|(?<!player\d+) and /m);
}

/** Whole names, so that player10 is never taken for player1. */
export function namesIn(text: string): string[] {
  return namesOf(proseOf(text));
}

/** A name as the answer spells it, such as "Player 3". */
export function spellingIn(text: string, name: string): string {
  return (
    new RegExp(`${name.replace('player', 'player[ _-]?')}(?!\\d)(?!"\\s*:)`, 'i').exec(text)?.[0] ??
    name
  );
}

/** The two who meet in a game, apart from any who have a bye or wait. */
export function pairIn(text: string): string[] | undefined {
  const prose = proseOf(text);
  const playing = prose.replace(/[^\n.;(]*\b(byes?|waits?|waiting|remaining)\b[^\n.;)]*/g, '');
  const only = (parts: string[]): string[] | undefined => {
    const pairs = parts.map(namesOf).filter(({ length }) => length === 2);
    return new Set(pairs.map((pair) => pair.toSorted().join())).size === 1 ? pairs[0] : undefined;
  };
  return only([playing]) ?? only(prose.match(PAIR) ?? []) ?? only(playing.split('\n'));
}

/** As in "player3 vs player3", where a bracket has lost track of an opponent. */
export function hasSelfPair(text: string): boolean {
  return (proseOf(text).match(PAIR) ?? []).some((pair) => namesOf(pair).length === 1);
}

export function starterIn(text: string): string | undefined {
  const prose = proseOf(text).replace(PAIR, '');
  const found = STARTS.flatMap((pattern) => [...prose.matchAll(pattern)].map(([, name]) => name));
  return new Set(found).size === 1 ? found[0] : undefined;
}

/** Which of the two the answer gives as the winner. Both or neither, if it is unclear. */
export function winnersIn(text: string, pair: readonly string[]): string[] {
  const winners = clausesOf(proseOf(text).replace(PAIR, '')).flatMap((clause) => {
    const between = clause.split(NAME);
    return (clause.match(NAME) ?? []).flatMap((name, index) => {
      const [before = '', after = '', beyond] = between.slice(index);
      const won =
        cueBefore(index === 0 ? before : (TITLE.exec(before)?.[0] ?? '')) ??
        (beyond === undefined
          ? cueIn(after)
          : HAS_BEATEN.test(after) || cueIn(after.replace(TITLE, '')));
      if (won === undefined || !pair.includes(name)) return [];
      return won ? [name] : pair.filter((other) => other !== name);
    });
  });
  return [...new Set(winners)];
}

function cueBefore(words: string): boolean | undefined {
  const won = cueIn(words);
  return won === undefined ? undefined : won !== OF_THE_OTHER.test(words);
}

/** True for a word of winning, and false for one of losing. */
function cueIn(words: string): boolean | undefined {
  const [wins, loses] = [WINS.test(words), LOSES.test(words)];
  return wins === loses || DENIAL.test(words) ? undefined : wins;
}

/** In so many words: a champion may be only a game's. */
export function endsTournament(text: string): boolean {
  return namedWith(TOURNAMENT_WON, text).length > 0;
}

/** Everyone named in a clause that speaks of the champion. */
export function championsIn(text: string): string[] {
  return namedWith(CHAMPION, text);
}

export function runnersUpIn(text: string): string[] {
  return namedWith(RUNNER_UP, text);
}

function namedWith(title: RegExp, text: string): string[] {
  return clausesOf(proseOf(text)).flatMap((clause) => (title.test(clause) ? namesOf(clause) : []));
}
