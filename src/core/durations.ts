import { counted } from './words.ts';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

const UNITS = [
  { size: DAY, word: 'day', symbol: 'd' },
  { size: HOUR, word: 'hour', symbol: 'h' },
  { size: MINUTE, word: 'minute', symbol: 'min' },
  { size: 1, word: 'second', symbol: 's' },
];

/** Exactly, for a limit that somebody has set: "90 seconds", "5 minutes", "3 days". */
export function tellDuration(seconds: number): string {
  const { size, word } = UNITS.find((unit) => seconds % unit.size === 0) ?? UNITS.at(-1)!;
  return counted(seconds / size, word);
}

/** In its largest unit and the next: "45 s", "3 min 5 s", "2 h" or "6 d 23 h". */
export function spellSeconds(seconds: number): string {
  const parts = UNITS.map(({ size, symbol }, index) => ({
    amount: Math.floor((seconds % (UNITS[index - 1]?.size ?? Number.POSITIVE_INFINITY)) / size),
    symbol,
  }));
  const largest = parts.findIndex(({ amount }) => amount > 0);
  if (largest < 0) return '0 s';
  return parts
    .slice(largest, largest + 2)
    .flatMap(({ amount, symbol }) => (amount > 0 ? `${amount} ${symbol}` : []))
    .join(' ');
}

/** What a countdown shows: "4:05", and from an hour up "3 h 20 min". */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds >= HOUR) return spellSeconds(seconds);
  return `${Math.floor(seconds / MINUTE)}:${String(seconds % MINUTE).padStart(2, '0')}`;
}
