import type { KnockReason } from '../../../../computer/kayles/reasons.ts';
import { list, t } from '../../../language/speaker.ts';

/** Why a move wins, by the groups of pins that it leaves. */
export function tellReason({ code, runs }: KnockReason): string {
  return t(`coach.knock.${code}`, {
    groups: list(runs.map(({ length }) => String(length))),
    values: list(runs.map(({ value }) => String(value))),
  });
}
