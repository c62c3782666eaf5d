// The messages that this page has fetched. The build adds a call of `needSections` to each module
// that names a message (scripts/messages/plugin.js).
import type { CompiledMessage } from 'icu-minify/format';
import type { LanguageTag } from '../../messages/languages.ts';

export type Section = Readonly<Record<string, CompiledMessage>>;

const needed = new Set<string>();
/** By language and section. */
export const fetched = new Map<string, Section>();

export function needSections(...sections: string[]): void {
  for (const section of sections) needed.add(section);
}

async function fetchSection(name: string): Promise<void> {
  const response = await fetch(`/assets/messages-${import.meta.env.MESSAGES_VERSION}.${name}.json`);
  if (!response.ok) throw new Error(`The messages ${name} answered ${response.status}.`);
  fetched.set(name, await response.json());
}

/** Fetches what the scripts that have loaded so far can say, and any that load meanwhile. */
export async function fetchSections(tag: LanguageTag): Promise<void> {
  const missing = [...needed].map((each) => `${each}.${tag}`).filter((name) => !fetched.has(name));
  if (missing.length === 0) return;
  await Promise.all(missing.map(fetchSection));
  await fetchSections(tag);
}
