import { stripVTControlCharacters, styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** Colour only adds to what the characters say. `hasColors` heeds NO_COLOR and TERM. */
export function paint(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors()
    ? styleText(style, text, { validateStream: false })
    : text;
}

export function widthOf(text: string): number {
  return [...stripVTControlCharacters(text)].length;
}

/** Breaks plain text between words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Two blocks of lines, the second starting at the column `indent`. */
export function beside(
  left: readonly string[],
  right: readonly string[],
  indent: number,
): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) => {
    const line = left[row] ?? '';
    const gap = ' '.repeat(Math.max(1, indent - widthOf(line)));
    return `${line}${gap}${right[row] ?? ''}`.trimEnd();
  });
}
