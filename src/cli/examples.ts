/** The end of a command's help: `command.addHelpText('after', examples(…))`. */
export function examples(...lines: string[]): string {
  const heading = lines.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...lines.map((line) => `  ${line}`)].join('\n');
}
