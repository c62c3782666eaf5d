import { SEATS, type Seat } from '../../core/seat.ts';
import { Stored } from './stored.ts';

/** The places on the board of `target` that its opponent has pencilled. */
export function pencilMarks(id: string, target: Seat): Stored<readonly string[]> {
  return new Stored<readonly string[]>(`pencil.${id}.${target}`, []);
}

/** The server knows nothing of marks, so a seat's link carries them: `pencil1=A1.B2`. */
export function packMarks(id: string): [name: string, marks: string][] {
  return SEATS.flatMap((target) => {
    const marks = pencilMarks(id, target).get();
    return marks.length > 0 ? [[`pencil${target}`, marks.join('.')]] : [];
  });
}

export function unpackMarks(id: string, fragment: URLSearchParams): void {
  for (const target of SEATS) {
    const [stored, linked] = [pencilMarks(id, target), fragment.get(`pencil${target}`)];
    if (linked) stored.set([...new Set([...stored.get(), ...linked.split('.')])]);
  }
}
