import { type Row, STANDING } from '../../../games/kayles/row.ts';
import { paint } from '../../play/paint.ts';

/** The pins over their numbers, in as many bands as the width needs. */
export function drawPins(row: Row, width: number): string[] {
  const pinWidth = String(row.length - 1).length + 2;
  const perBand = Math.max(1, Math.floor(width / pinWidth));
  const lines: string[] = [];
  for (let first = 0; first < row.length; first += perBand) {
    const band = [...row.slice(first, first + perBand)];
    const draw = (text: (standing: boolean, pin: number) => string): string =>
      band
        .map((state, index) => {
          const standing = state === STANDING;
          const padded = text(standing, first + index).padStart(pinWidth);
          return paint(standing ? ['bold', 'yellow'] : 'dim', padded);
        })
        .join('');
    if (first > 0) lines.push('');
    lines.push(
      draw((standing) => (standing ? '▲' : '·')),
      draw((_, pin) => String(pin)),
    );
  }
  return lines;
}
