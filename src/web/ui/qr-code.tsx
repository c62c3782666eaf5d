import { create } from 'qrcode';
import { type ReactNode, useMemo } from 'react';

const QUIET_ZONE = 4;

function draw(text: string): { size: number; path: string } | undefined {
  try {
    const { size, data } = create(text, { errorCorrectionLevel: 'L' }).modules;
    const square = (at: number): string => `M${at % size} ${Math.floor(at / size)}h1v1h-1z`;
    return { size, path: Array.from(data, (dark, at) => (dark ? square(at) : '')).join('') };
  } catch {
    // The text is longer than any QR code.
    return undefined;
  }
}

export function QrCode({
  text,
  label,
}: {
  readonly text: string;
  readonly label: string;
}): ReactNode {
  const code = useMemo(() => draw(text), [text]);
  if (!code) return null;
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr-code"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      shapeRendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <path d={code.path} />
    </svg>
  );
}
