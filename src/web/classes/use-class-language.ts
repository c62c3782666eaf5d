import { useEffect } from 'react';
import { languageOf } from '../../messages/languages.ts';
import { speak } from '../language/choice.ts';

/** Speaks a class's language on this page, without making it the device's choice. */
export function useClassLanguage(language: string | null): void {
  useEffect(() => {
    const tag = languageOf(language ?? '');
    if (tag) speak(tag).catch(console.warn);
  }, [language]);
}
