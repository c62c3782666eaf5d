// A member's changes on their way to the server. They are sealed as they are made, and belong to the
// device, so they outlast any sign-out. Whoever next opens the app here sends them, and can read none.
import type { NewCopy } from '../../classes/kept.ts';
import { ClassWork } from '../../client/class-work.ts';
import { Observable } from '../../client/observable.ts';
import { inTime, untilAnswered } from '../../client/retries.ts';
import { seal } from '../../wire/parcel.ts';
import { client, type Failure, failureOf } from '../server/client.ts';
import { onSignOut, type SignedIn, signedIn } from './signed-in.ts';
import { deviceNames, isParcel, PARCEL, Stored } from './stored.ts';

/** Typing makes a change with every key. */
const GATHER_MS = 1500;
/** The largest parcel, on a network that a whole room shares. */
const PATIENCE_MS = 60_000;

interface Parcel {
  readonly class: string;
  readonly member: string;
  readonly sealed: string;
}

/** By device: why the last try to send a parcel failed. */
export const troubles = new Observable<Record<string, Failure | undefined>>({}, () => {});

/** The browser may have refused to store these, and then does not list them. */
const madeHere = new Set<string>();
const underWay = new Map<string, Promise<void>>();
let timer: ReturnType<typeof setTimeout> | undefined;

export function parcelOf(device: string): Stored<Parcel | null> {
  return new Stored<Parcel | null>(PARCEL + device, null, 'everyone');
}

/** It takes the place of that device's last one. */
export function post({ class: id, member, workKey }: SignedIn, copy: NewCopy): void {
  parcelOf(copy.device).set({ class: id, member, sealed: seal(workKey, copy) });
  madeHere.add(copy.device);
  sendSoon();
}

export function sendParcels(): Promise<unknown> {
  clearTimeout(timer);
  timer = undefined;
  const stored = deviceNames().filter(isParcel);
  const devices = new Set([...madeHere, ...stored.map((name) => name.slice(PARCEL.length))]);
  for (const device of devices) {
    if (underWay.has(device)) continue;
    underWay.set(
      device,
      send(device).finally(() => underWay.delete(device)),
    );
  }
  return Promise.all(underWay.values());
}

function sendSoon(): void {
  timer ??= setTimeout(sendParcels, GATHER_MS);
}

async function send(device: string): Promise<void> {
  const stored = parcelOf(device);
  const note = (error: unknown): void => troubles.update({ [device]: failureOf(error) });
  let parcel = stored.get();
  try {
    await untilAnswered(
      async () => {
        parcel = stored.get();
        if (!parcel) return;
        const { class: id, member, sealed } = parcel;
        const work = new ClassWork(client, id);
        await inTime((signal) => work.deliver(member, sealed, signal), undefined, PATIENCE_MS);
      },
      { onFailure: note },
    );
    troubles.update({ [device]: undefined });
  } catch (error) {
    note(error);
    if (!isHopeless(parcel!, failureOf(error))) return;
  }
  if (stored.get()?.sealed === parcel?.sealed) stored.set(undefined);
  else sendSoon();
}

/** Too much work can be made less, but only while its member is here. */
function isHopeless(parcel: Parcel, { code = '' }: Failure): boolean {
  const here = signedIn.get();
  const isOwn = here?.class === parcel.class && here.member === parcel.member;
  return code === 'too-much-work' ? !isOwn : ['wrong-seal', 'class-not-found'].includes(code);
}

// The first round may be one that was under way, with an older parcel.
onSignOut(() => sendParcels().then(sendParcels));
document.addEventListener('visibilitychange', sendParcels);
