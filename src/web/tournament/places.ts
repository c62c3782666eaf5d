import { Stored, useStored } from '../storage/stored.ts';

/** An organiser's desk or an entrant's place that this browser holds. */
export interface HeldPlace {
  readonly id: string;
  readonly token: string;
  readonly title: string;
  /** The entrant's name, or null for the desk. */
  readonly entrant: string | null;
}

const MOST_KEPT = 200;

/** The latest first. */
const places = new Stored<readonly HeldPlace[]>('places', []);
/** One laptop can be the desk, the projector (null) and a player, so each tab notes its own part. */
const parts = new Stored<Readonly<Record<string, string | null>>>('parts', {}, 'tab');

function without(token: string): HeldPlace[] {
  return places.get().filter((place) => place.token !== token);
}

export function keepPlace(place: HeldPlace): void {
  places.set([place, ...without(place.token)].slice(0, MOST_KEPT));
}

export function forgetPlace(token: string): void {
  places.set(without(token));
}

export function takePart(id: string, token: string | null): void {
  parts.set({ ...parts.get(), [id]: token });
}

export function usePlaces(): readonly HeldPlace[] {
  return useStored(places);
}

/** The token with which this tab sees a tournament. None means that it only watches. */
export function useToken(id: string): string | undefined {
  const part = useStored(parts)[id];
  const held = usePlaces().filter((place) => place.id === id);
  // Only an organiser's tab stays a projector. An entrant who had a look must get back to play.
  if (part === null && held.some(({ entrant }) => entrant === null)) return undefined;
  return part ?? held[0]?.token;
}
