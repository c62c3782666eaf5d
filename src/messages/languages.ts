export interface Language {
  /** As its own speakers write it. */
  readonly name: string;
  readonly rightToLeft?: boolean;
}

/** Each has a catalogue of the same name. English comes first, as the others are made from it. */
const LANGUAGES = {
  en: { name: 'English' },
} satisfies Record<string, Language>;

export type LanguageTag = keyof typeof LANGUAGES;

export const languages: Readonly<Record<LanguageTag, Language>> = LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(languages) as LanguageTag[];

/** The language that a locale such as `de-CH` is written in, if there is a catalogue for it. */
export function languageOf(locale: string): LanguageTag | undefined {
  const [tag] = locale.toLowerCase().split(/[-_]/);
  return LANGUAGE_TAGS.find((known) => known === tag);
}
