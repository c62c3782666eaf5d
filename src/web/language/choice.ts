// Which language the app is in: the one that a link or the reader chose, or else the browser's.
import { type ComponentType, type LazyExoticComponent, lazy, useSyncExternalStore } from 'react';
import { type LanguageTag, languageOf, languages } from '../../messages/languages.ts';
import { Stored } from '../storage/stored.ts';
import { fetchSections } from './sections.ts';
import { spoken, t } from './speaker.ts';

const chosen = new Stored<string>('language', '');
const listeners = new Set<() => void>();

/** The browser's region, as in `de-CH`, decides how dates are written. Digits match the boards'. */
function localeOf(tag: LanguageTag): string {
  const regional = navigator.languages.find((each) => languageOf(each) === tag) ?? tag;
  return new Intl.Locale(regional, { numberingSystem: 'latn' }).toString();
}

/** For as long as this page lasts. */
export async function speak(tag: LanguageTag): Promise<void> {
  await fetchSections(tag);
  Object.assign(spoken, { tag, locale: localeOf(tag) });
  document.documentElement.lang = tag;
  document.documentElement.dir = languages[tag].rightToLeft ? 'rtl' : 'ltr';
  document.querySelector('[name=description]')?.setAttribute('content', t('shell.description'));
  document.querySelector('[rel=manifest]')?.setAttribute('href', `/manifest.${tag}.webmanifest`);
  for (const listener of listeners) listener();
}

/** Fails, and changes nothing, if the language cannot be fetched. */
export async function chooseLanguage(tag: LanguageTag): Promise<void> {
  await speak(tag);
  chosen.set(tag);
}

/** Without a server, only the language that was last in use can be fetched. So each is tried. */
export async function startSpeaking(): Promise<void> {
  const url = new URL(location.href);
  const linked = languageOf(url.searchParams.get('lang') ?? '');
  const usual = [chosen.get(), ...navigator.languages, 'en'].flatMap(
    (each) => languageOf(each) ?? [],
  );
  const attempts = [
    ...(linked ? [() => chooseLanguage(linked)] : []),
    ...usual.map((tag) => () => speak(tag)),
  ];
  // Or a reload would undo a later choice.
  url.searchParams.delete('lang');
  if (linked) history.replaceState(history.state, '', url);
  await attempts.reduce<Promise<void>>(
    (before, attempt) => before.catch(attempt),
    Promise.reject(),
  );
}

export function onLanguage(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For the root of the app, and for whatever keeps words in a memo. */
export function useLanguage(): LanguageTag {
  return useSyncExternalStore(onLanguage, () => spoken.tag);
}

/** A script that was loaded late, once its messages have come too. */
export async function withMessages<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await fetchSections(spoken.tag);
  return module;
}

/** React's `lazy`, for a component that has words. */
export function lazyWithMessages<Props>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(() => withMessages(load()));
}
