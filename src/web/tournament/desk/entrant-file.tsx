import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { indexOf } from '../../../tournament/pairing.ts';
import type { EntrantView } from '../../../tournament/view.ts';
import { TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { useDesk, useDeskRequest } from './desk-context.ts';

interface Props {
  readonly entrant: EntrantView;
  onDone(): void;
}

/** All that the organiser can do about one entrant. */
export function EntrantFile({ entrant, onDone }: Props): ReactNode {
  const { view, cards } = useDesk();
  const { send, busy, failure } = useDeskRequest();
  const { id, computer, out } = entrant;
  const [name, setName] = useState(entrant.name);
  const token = cards?.entrants[indexOf(id)]?.token;
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    send((desk) => desk.rename(id, name), onDone);
  }
  return (
    <>
      <form className="desk-form" onSubmit={rename}>
        <TextField
          label="Name"
          required
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <button type="submit" className="button" aria-disabled={busy}>
          Rename
        </button>
      </form>
      <Alert>{failure}</Alert>
      {!computer && (
        <div className="stack tight">
          {token ? (
            <ShareLink key={token} label="Their own link" path={`/t/${view.id}#token=${token}`} />
          ) : (
            <p>This desk did not make their link, so it cannot show it.</p>
          )}
          <button
            type="button"
            className="button"
            aria-disabled={busy}
            onClick={() => send((desk) => desk.reissue(id))}
          >
            Reissue the link
          </button>
          <p className="muted small">The old link stops working at once.</p>
        </div>
      )}
      {!out && view.state !== 'over' && (
        <details>
          <summary>Withdraw</summary>
          <div className="stack tight">
            <p>They leave for good, and whoever was to play them has a walkover.</p>
            <button
              type="button"
              className="button primary"
              aria-disabled={busy}
              onClick={() => send((desk) => desk.withdraw(id), onDone)}
            >
              Yes, withdraw
            </button>
          </div>
        </details>
      )}
    </>
  );
}
