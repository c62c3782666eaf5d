/** Prints a table as the manual writes it. The first row holds the headings. */
export function printMarkdown(rows: readonly (readonly string[])[]): void {
  const [headings, ...body] = rows;
  const widths = headings!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  for (const row of [headings!, widths.map((width) => '-'.repeat(width)), ...body]) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
  }
}
