import type { ReactNode } from 'react';

/** The side of a cell in every drawing. */
export const UNIT = 100;

interface Props {
  readonly name: string;
  readonly size: number;
  /** In units. A diagonal ship is longer than its size. */
  readonly length?: number;
}

/** A ship from above, centred on the origin with its bow to the right. Its class follows its size. */
export function Hull({ name, size, length = size * UNIT }: Props): ReactNode {
  const half = length / 2 - 7;
  if (/submarine/i.test(name) && size > 1) return <Submarine half={half} />;
  if (size >= 5 && !/battleship/i.test(name)) return <Carrier half={half} />;
  const beam = Math.min(23 + size * 4, 38);
  const guns = [[], [0.38], [-0.62, 0.46], [-0.68, 0.32, 0.6]][Math.min(size, 4) - 1]!;
  const house = half * (size <= 2 ? 0.36 : 0.27);
  const amidships = -half * (size <= 2 ? 0.28 : 0.13);
  return (
    <>
      <path className="hull" d={outline(half, beam)} />
      <path className="deck" d={outline(half - 9, beam - 8)} />
      <g transform={`translate(${amidships})`}>
        <rect
          className="house"
          x={-house}
          y={13 - beam}
          width={2 * house}
          height={2 * beam - 26}
          rx="9"
        />
        <path className="glass" d={`M${house - 9} ${20 - beam}V${beam - 20}`} />
        {size > 1 && <circle className="funnel" cx={-house * 0.4} r="9" />}
        {size > 3 && <circle className="funnel" cx={house * 0.15} r="9" />}
      </g>
      {guns.map((along) => (
        <g key={along} transform={`translate(${along * half}) scale(${Math.sign(along)} 1)`}>
          <path className="barrel" d={size > 2 ? 'M0 -5H29M0 5H29' : 'M0 0H25'} />
          <circle className="house" r={size > 2 ? 14 : 10} />
        </g>
      ))}
    </>
  );
}

function outline(half: number, beam: number): string {
  const bow = Math.min(half, 95);
  const shoulder = half - bow;
  const stern = `Q${-half} ${beam} ${-half} ${beam * 0.3}V${-beam * 0.3}Q${-half} ${-beam} ${26 - half} ${-beam}`;
  return `M${shoulder} ${-beam}Q${half - bow * 0.35} ${-beam} ${half} 0Q${half - bow * 0.35} ${beam} ${shoulder} ${beam}H${26 - half}${stern}z`;
}

function Carrier({ half }: { readonly half: number }): ReactNode {
  const deck = (end: number, beam: number): string =>
    `M${-end} ${10 - beam}l22 -10H${end - 70}L${end} ${20 - beam}V${beam - 20}L${end - 70} ${beam}H${22 - end}l-22 -10z`;
  return (
    <>
      <path className="hull" d={deck(half, 40)} />
      <path className="runway" d={deck(half - 8, 32)} />
      <path className="centreline" d={`M${28 - half} -3H${half - 24}`} />
      <rect className="house" x={half * 0.08} y="14" width="76" height="24" rx="7" />
      <circle className="funnel" cx={half * 0.08 + 20} cy="26" r="7" />
      {[-0.72, -0.42].map((along) => (
        <path
          key={along}
          className="plane"
          transform={`translate(${along * half} 6)`}
          d="M22 0 6 -4 -6 -20h-6l5 16h-8l-5 -6h-3l2 10 -2 10h3l5 -6h8l-5 16h6L6 4z"
        />
      ))}
    </>
  );
}

function Submarine({ half }: { readonly half: number }): ReactNode {
  return (
    <>
      <path className="hull" d={`M${4 - half} -25l26 8v34l-26 8z`} />
      <path
        className="hull"
        d={`M${-half} 0Q${40 - half} -28 ${90 - half} -28H${half - 44}c58 0 58 56 0 56H${90 - half}Q${40 - half} 28 ${-half} 0z`}
      />
      <path className="centreline" d={`M${48 - half} 0H${half - 22}`} />
      <path className="barrel" d="M26 -22V22" />
      <rect className="house" x="-14" y="-12" width="66" height="24" rx="12" />
      <circle className="funnel" cx="32" r="6" />
    </>
  );
}

/** A ship on its own, for lists. Its width follows its size. */
export function ShipIcon({
  name,
  size,
  look = 'afloat',
}: Props & { readonly look?: string }): ReactNode {
  const length = size * UNIT;
  return (
    <svg
      className="ship ship-icon"
      data-look={look}
      viewBox={`${-length / 2} -45 ${length} 90`}
      style={{ width: `${size}em` }}
      aria-hidden="true"
    >
      <Hull name={name} size={size} />
    </svg>
  );
}
