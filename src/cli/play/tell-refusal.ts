import type { Refusal } from '../../core/result.ts';
import { english } from '../../messages/english.ts';

/** A refused move or rewind, for a player. The refusal's own sentence may speak to a programmer. */
export function tellRefusal({ code, values, detail }: Refusal): string {
  const { t } = english;
  if (code === 'stale-revision') return t('refusal.staleRevision');
  if (code === 'rewind-not-allowed') return t('refusal.rewindNotAllowed');
  if (code === 'no-such-ply') return t('refusal.noSuchPly');
  if (code === 'wrong-fleet' && values.cause === 'count')
    return t('refusal.wrongShipCount', values);
  if (code === 'invalid-cell' && values.blank)
    return t('refusal.giveCell.blank', { first: 'A1', last: values.last });
  return detail;
}
