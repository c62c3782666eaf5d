// Makes each `Kept` value follow the member who is signed in. classes/kept.ts says how copies meet.
import { useSyncExternalStore } from 'react';
import { merged, type Stamp } from '../../classes/kept.ts';
import { ClassWork } from '../../client/class-work.ts';
import { inTime } from '../../client/retries.ts';
import { client, type Failure, randomToken } from '../server/client.ts';
import { type Kept, keeping } from './kept.ts';
import { parcelOf, post, sendParcels, troubles } from './parcels.ts';
import { memberHere, type SignedIn } from './signed-in.ts';
import { Stored, useStored } from './stored.ts';

const LOOK_EVERY_MS = 30_000;

/** This device's own stamp, and the other devices' copies that went into its value. */
interface Place extends Stamp {
  readonly replaces: readonly Stamp[];
}

const looking = new Map<string, Promise<void>>();

function storedPlace({ name }: Pick<Kept<unknown>, 'name'>): Stored<Place | null> {
  return new Stored<Place | null>(`kept.${name}`, null);
}

function placeOf(kept: Kept<unknown>): Place {
  const place = storedPlace(kept).get();
  if (place) return place;
  const first = { device: randomToken(), count: 0, replaces: [] };
  storedPlace(kept).set(first);
  return first;
}

function send(kept: Kept<unknown>, member: SignedIn, place = placeOf(kept)): void {
  const next = { ...place, count: place.count + 1 };
  const value = kept.get();
  storedPlace(kept).set(next);
  post(member, { ...next, name: kept.name, value, progress: kept.options.progress?.(value) });
}

async function look(kept: Kept<unknown>, member: SignedIn): Promise<void> {
  // What they brought along, by signing in on their own device.
  if (!storedPlace(kept).get() && kept.text() !== null) send(kept, member);
  const before = placeOf(kept);
  const wasSent = parcelOf(before.device).text() === null;
  const work = new ClassWork(client.as(member.token), member.class);
  const copies = await inTime((signal) =>
    work.copies(member.member, kept.name, [before, ...before.replaces], signal),
  ).catch(() => undefined);
  if (!copies || memberHere() !== member) return;
  const place = placeOf(kept);
  // Another tab has been quicker.
  if (JSON.stringify(place.replaces) !== JSON.stringify(before.replaces)) return;

  const others = copies.filter(({ device }) => device !== place.device);
  const hasUnsent = !wasSent || place.count !== before.count;
  const own = hasUnsent || others.length < copies.length ? [place] : [];
  const value = merged(kept.get(), [...own, ...others], kept.options.merge);
  if (value === undefined) return;
  const next = { ...place, replaces: others.map(({ device, count }) => ({ device, count })) };
  kept.receive(value);
  // With nothing unsent it writes nothing back, so two idle devices never answer each other.
  if (hasUnsent) send(kept, member, next);
  else storedPlace(kept).set(next);
}

/** Resolves once the server has been asked what other devices have changed, answer or not. */
export function catchUp(): Promise<unknown> {
  const member = memberHere();
  for (const kept of keeping.all) {
    if (!member || looking.has(kept.name)) continue;
    looking.set(
      kept.name,
      look(kept, member).finally(() => looking.delete(kept.name)),
    );
  }
  return Promise.all(looking.values());
}

/** Whether the server has all of a value, and if it cannot be sent, why. */
export function useDelivery(kept: Pick<Kept<unknown>, 'name'>): {
  isSent: boolean;
  trouble: Failure | undefined;
} {
  const { device = '' } = useStored(storedPlace(kept)) ?? {};
  const isSent = useStored(parcelOf(device)) === null;
  const trouble = useSyncExternalStore(troubles.subscribe, troubles.get)[device];
  return { isSent, trouble: isSent ? undefined : trouble };
}

keeping.follower = {
  catchUp,
  declared: () => queueMicrotask(catchUp),
  changed(kept) {
    const member = memberHere();
    if (member) send(kept, member);
  },
};
setInterval(() => document.hidden || catchUp(), LOOK_EVERY_MS);
addEventListener('focus', catchUp);
addEventListener('online', catchUp);
// What was left here unsent goes first, since it may be this member's own.
void sendParcels().then(catchUp);
