const LANGUAGES = 'en fr es pt de nl it sv da nb tr cy'.split(' ');

/** "914 PM", "9_14 p.m.", "2114" or "21 h 14", perhaps with seconds. */
const TIME = /(?<!\d)(\d{1,2})(?:[:_.-]| ?h ?)?(\d\d)(?:[:_.-](\d\d))? ?(?:([ap])\.? ?m\.?)?$/i;

let months: { name: string; month: number }[] | undefined;

/**
 * The moment in the name of a Brightspace attempt, which is spelt as the teacher's language does,
 * less what a file's name cannot hold. NaN unless it can only be read in one way.
 */
export function momentOf(text: string): number {
  const spelt = text.replace(/\s+/g, ' ').trim();
  const time = TIME.exec(spelt);
  if (!time) return Number.NaN;
  const [, hours, minutes, seconds = 0, half] = time;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const date = spelt.slice(0, time.index);
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 1900) ?? Number.NaN;
  const [first = Number.NaN, second = Number.NaN] = numbers.filter((number) => number !== year);
  const yearFirst = numbers.length === 3 && numbers[0] === year;
  const [month, day] = yearFirst ? [first - 1, second] : [monthIn(date), first];
  return Date.UTC(year, month, day, hour, Number(minutes), Number(seconds));
}

/** The last such word counts, since the Tuesday of "mar. 3 févr." looks like March. */
function monthIn(date: string): number {
  months ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, month) => ({
      name: format.format(Date.UTC(2000, month)).toLowerCase(),
      month,
    }));
  });
  const words =
    date
      .normalize()
      .toLowerCase()
      .match(/\p{L}{3,}/gu) ?? [];
  const found = words.map((word) => months!.find(({ name }) => name.startsWith(word)));
  return found.findLast(Boolean)?.month ?? Number.NaN;
}
