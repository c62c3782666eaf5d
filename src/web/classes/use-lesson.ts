// What a signed-in member's page does by itself, whichever page it is.
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { ClassView } from '../../classes/view.ts';
import { languageOf } from '../../messages/languages.ts';
import { chosenLabels } from '../labels/choice.ts';
import { chooseLanguage } from '../language/choice.ts';
import { isTeachersTab, type SignedIn, signedIn } from '../storage/signed-in.ts';
import { Stored } from '../storage/stored.ts';
import { leave } from './sign-out.ts';
import { hasEnded, type LiveClass } from './use-class.ts';

/** A restart of the server signs nobody out, even where the device's clock is ahead. */
const OUTAGE_MS = 60_000;

/** Each is followed once, so that a member can go elsewhere, or choose another language. */
const lastCall = new Stored<Partial<Record<'game' | 'event' | 'challenge', string>>>(
  'last-call',
  {},
  'tab',
);
const lastLanguage = new Stored<string | null>('class-language', null);

/** Where the member's game is played. An event's page opens its games itself. */
export function gamePath({ you, members, current }: ClassView): string | undefined {
  if (you.role !== 'member' || !you.match) return undefined;
  const isChallenge = members.some(({ playing }) => playing === you.match);
  return isChallenge || !current ? `/m/${you.match}` : `/t/${current.id}`;
}

export function useLesson(member: SignedIn, { view, refused, unreachable }: LiveClass): void {
  useExpiry(member, hasEnded(refused), unreachable);
  useSettings(view);
  useCallToPlay(view);
}

function useExpiry({ until }: SignedIn, ended: boolean, unreachable = false): void {
  useEffect(() => {
    const go = (): Promise<void> => leave(isTeachersTab.get() ? undefined : '/join#ended');
    if (ended) void go();
    if (!unreachable || until === null) return undefined;
    const timer = setTimeout(go, Math.max(OUTAGE_MS, until - Date.now()));
    return () => clearTimeout(timer);
  }, [ended, unreachable, until]);
}

function useSettings(view: ClassView | undefined): void {
  const { language, labels, hints } = view?.settings ?? {};
  const ends = view?.lesson?.until;
  useEffect(() => {
    const now = signedIn.get();
    if (now && hints !== undefined)
      signedIn.set({ ...now, hints, until: now.until && (ends ?? now.until) });
  }, [hints, ends]);
  useEffect(() => {
    if (labels) chosenLabels.set(labels);
  }, [labels]);
  useEffect(() => {
    const tag = languageOf(language ?? '');
    if (!tag || tag === lastLanguage.get() || isTeachersTab.get()) return;
    chooseLanguage(tag).then(() => lastLanguage.set(tag), console.warn);
  }, [language]);
}

/** Someone with a bye goes to the event too, whose page tells them so. */
function useCallToPlay(view: ClassView | undefined): void {
  const [navigate, { pathname, hash }] = [useNavigate(), useLocation()];
  const you = view?.you.role === 'member' ? view.you : undefined;
  const challenge = view?.members.find(({ id }) => id === you?.member)?.playing;
  const game = you?.match && you.match !== challenge ? you.match : undefined;
  const isKnown = you !== undefined;
  const isIn = view?.current?.state === 'running' && you?.next && you.next !== 'nothing';
  const event = isIn ? view.current?.id : undefined;
  const go = useEffectEvent((path: string) => {
    if (path !== pathname + hash && !isTeachersTab.get()) navigate(path);
  });
  useEffect(() => {
    if (!isKnown) return;
    const last = lastCall.get();
    lastCall.set({ game, event, challenge });
    if (event && (event !== last.event || (game && game !== last.game))) go(`/t/${event}`);
    else if (challenge && challenge !== last.challenge) go(`/m/${challenge}`);
  }, [isKnown, game, event, challenge]);
}
