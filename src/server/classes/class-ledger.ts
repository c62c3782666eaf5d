import { extendClass, openClass } from '../../classes/class.ts';
import type { Entry, Setup } from '../../classes/log.ts';
import type { Class, ClassEvent } from '../../classes/state.ts';
import { Ledger } from '../ledger/ledger.ts';
import type { Schedule, Store } from '../store/store.ts';

export type ClassLedger = Ledger<Setup, Entry, Class>;

export function classLedger(store: Store): ClassLedger {
  return new Ledger(store, {
    kind: 'class',
    open: openClass,
    extend: extendClass,
    revisionOf: ({ revision }) => revision,
    sizeOf: ({ members }) => members.length,
    scheduleOf,
  });
}

/** Whether the event's tournament may know something that the class does not. */
export function isUnsettled({ over, doubtUntil }: ClassEvent): boolean {
  return !over || doubtUntil !== null;
}

/** A class never ends, so `--keep-days` takes neither it nor the events and games within it. */
function scheduleOf({ setup, lesson, events, members }: Class): Schedule {
  const hasWork = events.some(isUnsettled) || members.some((each) => each.playing || each.renaming);
  return {
    dueAt: hasWork ? (lesson?.changedAt ?? setup.at) : (lesson?.until ?? null),
    endedAt: null,
  };
}
