import type { Speaker } from '../messages/speaker.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const UNITS = [
  { size: DAY, unit: 'day' },
  { size: HOUR, unit: 'hour' },
  { size: MINUTE, unit: 'minute' },
  { size: 1, unit: 'second' },
] as const;

/** In the largest unit that holds it exactly. The values of a message with `{unit, select, …}`. */
export function inWholeUnits(seconds: number): { count: number; unit: string } {
  const { size, unit } = UNITS.find((each) => seconds % each.size === 0) ?? UNITS.at(-1)!;
  return { count: seconds / size, unit };
}

/** Exactly, for a limit that somebody has set: "90 seconds", "5 minutes", "3 days". */
export function tellDuration({ number }: Speaker, seconds: number): string {
  const { count, unit } = inWholeUnits(seconds);
  return number(count, { style: 'unit', unit, unitDisplay: 'long' });
}

/** In its largest unit and the next: "45 s", "3 min 5 s", "2 h" or "6 d 23 h". */
export function spellSeconds({ t }: Speaker, seconds: number): string {
  const parts = UNITS.map(({ size, unit }, index) => ({
    count: Math.floor((seconds % (UNITS[index - 1]?.size ?? Number.POSITIVE_INFINITY)) / size),
    unit,
  }));
  const largest = parts.findIndex(({ count }) => count > 0);
  if (largest < 0) return t('game.unitSymbol.second', { count: 0 });
  return parts
    .slice(largest, largest + 2)
    .flatMap(({ count, unit }) => (count > 0 ? t(`game.unitSymbol.${unit}`, { count }) : []))
    .join(' ');
}

/** What a countdown shows: "4:05", and from an hour up "3 h 20 min". */
export function formatTimeLeft(speaker: Speaker, ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds >= HOUR) return spellSeconds(speaker, seconds);
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}
