import { useEffect, useMemo, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { Stored } from '../../storage/stored.ts';
import type { Plan, PlanProps } from './plan.ts';
import { type RosterReading, useRoster } from './use-roster.ts';

interface Kept {
  readonly plan: Plan;
  /** The visit in which it became a tournament. Only going back to that one shows it again. */
  readonly usedIn?: string;
}

export interface Draft extends PlanProps {
  readonly reading: RosterReading;
  /** True if the form opened with what was filled in before. */
  readonly restored: boolean;
  noteUsed(): void;
  discard(): void;
}

/** The form's answers, which outlast a reload and a step back. */
export function useDraft(first: Plan): Draft {
  const { key, pathname } = useLocation();
  const stored = useMemo(
    () => new Stored<Kept | null>(`plan.${pathname}`, null, 'tab'),
    [pathname],
  );
  const [restored] = useState(() => {
    const kept = stored.get();
    return kept && (kept.usedIn ?? key) === key ? { ...first, ...kept.plan } : undefined;
  });
  const [start] = useState(restored ?? first);
  const [plan, setPlan] = useState(start);
  const reading = useRoster(start.source === 'paste' ? start.pasted : '', start.rosterChoices);
  const { choices, roster } = reading;
  // A file cannot be kept, and may hold marks and addresses. Its names become a list.
  const keepable = useMemo(
    (): Plan =>
      plan.source === 'file' && roster
        ? { ...plan, source: 'paste', pasted: roster.names.join('\n'), rosterChoices: {} }
        : { ...plan, rosterChoices: choices },
    [plan, roster, choices],
  );
  const touched = plan !== start || choices !== start.rosterChoices;
  const usedIn = useRef<string>(undefined);
  useEffect(() => {
    if (touched) stored.set({ plan: keepable, usedIn: usedIn.current });
  }, [stored, touched, keepable]);
  return {
    plan,
    reading,
    restored: restored !== undefined,
    onChange: (change) => setPlan((now) => ({ ...now, ...change })),
    noteUsed() {
      usedIn.current = key;
      stored.set({ plan: keepable, usedIn: key });
    },
    discard: () => stored.set(undefined),
  };
}
