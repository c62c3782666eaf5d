export interface Language {
  /** As its own speakers write it. */
  readonly name: string;
  readonly rightToLeft?: boolean;
  /** 26 letters for a board, if they are not A to Z. An event may fix them for any reader. */
  readonly alphabet?: string;
  /** How its speakers label a board, if not with A to Z along the top. */
  readonly labels?: 'alphabet' | 'rows';
}

/** Each has a catalogue of the same name. English comes first, as the others are made from it. */
const LANGUAGES = {
  en: { name: 'English' },
  de: { name: 'Deutsch', labels: 'rows' },
  es: { name: 'Español' },
  fr: { name: 'Français' },
  ru: { name: 'Русский', alphabet: 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ', labels: 'alphabet' },
  zh: { name: '简体中文' },
  ar: {
    name: 'العربية',
    rightToLeft: true,
    alphabet: 'أبجدهوزحطيكلمنسعفصقرشتثخذض',
    labels: 'alphabet',
  },
} satisfies Record<string, Language>;

export type LanguageTag = keyof typeof LANGUAGES;

export const languages: Readonly<Record<LanguageTag, Language>> = LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(languages) as LanguageTag[];

/** The language that a locale such as `de-CH` is written in, if there is a catalogue for it. */
export function languageOf(locale: string): LanguageTag | undefined {
  const [tag] = locale.toLowerCase().split(/[-_]/);
  return LANGUAGE_TAGS.find((known) => known === tag);
}
