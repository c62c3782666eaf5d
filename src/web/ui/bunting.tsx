import type { ReactNode } from 'react';

const [RED, YELLOW, BLUE, WHITE] = ['#dc3a26', '#f6c343', '#1f62b8', '#fffdf7'];

/** Flags of the International Code of Signals, 30 units square, as colours and paths. */
const FLAGS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  R: { [RED]: 'M0 0h30v30H0z', [YELLOW]: 'M12 0h6v30h-6zM0 12h30v6H0z' },
  E: { [BLUE]: 'M0 0h30v15H0z', [RED]: 'M0 15h30v15H0z' },
  G: { [YELLOW]: 'M0 0h30v30H0z', [BLUE]: 'M5 0h5v30H5zM15 0h5v30h-5zM25 0h5v30h-5z' },
  A: { [WHITE]: 'M0 0h15v30H0z', [BLUE]: 'M15 0h15l-8 15 8 15H15z' },
  T: { [RED]: 'M0 0h10v30H0z', [WHITE]: 'M10 0h10v30H10z', [BLUE]: 'M20 0h10v30H20z' },
};

const HOIST = [...'REGATTA'].map((letter, place) => {
  const fromMiddle = place - 3;
  const [x, y] = [140 + fromMiddle * 38, 17 - fromMiddle ** 2 * 1.1];
  return { letter, transform: `translate(${x} ${y}) rotate(${-fromMiddle * 3.3}) translate(-15)` };
});

/** A line of signal flags that spells the name. */
export function Bunting(): ReactNode {
  return (
    <svg viewBox="0 0 280 50" width="280" aria-hidden="true">
      <path d="M0 2Q140 32 280 2" fill="none" stroke="var(--line-strong)" />
      {HOIST.map(({ letter, transform }) => (
        <g key={transform} transform={transform} stroke="#14304f30" strokeWidth="0.5">
          {Object.entries(FLAGS[letter]!).map(([colour, shape]) => (
            <path key={colour} d={shape} fill={colour} />
          ))}
        </g>
      ))}
    </svg>
  );
}
