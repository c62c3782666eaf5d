import { Stored, useIsUnsaved, useStored } from '../storage/stored.ts';

/** An organiser's desk or an entrant's place that this browser holds. */
export interface HeldPlace {
  readonly id: string;
  readonly token: string;
  readonly title: string;
  /** The entrant's name, or null for the desk. */
  readonly entrant: string | null;
}

/** The latest first. */
const places = new Stored<readonly HeldPlace[]>('places', []);
/** One laptop can be the desk, the projector (null) and a player, so each tab notes its own part. */
const parts = new Stored<Readonly<Record<string, string | null>>>('parts', {}, 'tab');

/** A tournament that is run again keeps its tokens. An entrant's place moves on; both desks stay. */
export function keepPlace(place: HeldPlace): void {
  const others = places
    .get()
    .filter(
      ({ id, token }) => token !== place.token || (id !== place.id && place.entrant === null),
    );
  places.set([place, ...others]);
}

/** Without a token, every place in that tournament. */
export function forgetPlace(id: string, token?: string): void {
  places.set(places.get().filter((place) => place.id !== id || (token && place.token !== token)));
}

/** Its tournament is gone, and the token holds a place in another of the same chain. */
export function movePlace(id: string, token: string, to: string): void {
  const holds = (place: HeldPlace, event: string): boolean =>
    place.id === event && place.token === token;
  if (places.get().some((place) => holds(place, to))) forgetPlace(id, token);
  else places.set(places.get().map((place) => (holds(place, id) ? { ...place, id: to } : place)));
}

export function takePart(id: string, token: string | null): void {
  parts.set({ ...parts.get(), [id]: token });
}

export function usePlaces(): readonly HeldPlace[] {
  return useStored(places);
}

/** True if the browser would not store the places, which then last only as long as the page. */
export function useArePlacesUnsaved(): boolean {
  return useIsUnsaved(places);
}

export function deskTokenOf(id: string): string | undefined {
  return places.get().find((place) => place.id === id && place.entrant === null)?.token;
}

/** The token with which this tab sees a tournament. None means that it only watches. */
export function tokenOf(id: string): string | undefined {
  const [part, desk] = [parts.get()[id], deskTokenOf(id)];
  // Only an organiser's tab stays a projector. An entrant who had a look must get back to play.
  if (part === null && desk) return undefined;
  return part ?? desk ?? places.get().find((place) => place.id === id)?.token;
}

/** In a browser that holds the desk, `/t/{id}` opens the desk, so a tab that plays says `#play`. */
export function pathFor(id: string, token: string | undefined): string {
  const desk = deskTokenOf(id);
  return `/t/${id}${token && desk && token !== desk ? '#play' : ''}`;
}
