// The build replaces this module with its value, so that the connector stays one file.
import { readFileSync } from 'node:fs';

export const KIT_FILES: Readonly<Record<string, string>> = Object.fromEntries(
  ['kit.py', 'kit.mjs', 'kit-main.mjs'].map((name) => [
    name,
    readFileSync(new URL(`../../kit/${name}`, import.meta.url), 'utf8'),
  ]),
);
