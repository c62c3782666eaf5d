import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { indexOf } from '../../../tournament/pairing.ts';
import type { EntrantView } from '../../../tournament/view.ts';
import { TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { OnceButton } from '../once-button.tsx';
import { useDesk, useDeskRequest } from './desk-context.ts';

interface Props {
  readonly entrant: EntrantView;
  onDone(): void;
}

/** All that the organiser can do about one entrant. */
export function EntrantFile({ entrant, onDone }: Props): ReactNode {
  const { view, cards } = useDesk();
  const { id, computer } = entrant;
  const [name, setName] = useState(entrant.name);
  const { send, busy, failure } = useDeskRequest(name);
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
        <OnceButton disabled={busy}>Rename</OnceButton>
      </form>
      <Alert>{failure}</Alert>
      <Attendance entrant={entrant} onDone={onDone} />
      {!computer && (
        <div className="stack tight">
          {token ? (
            <ShareLink key={token} label="Their own link" path={`/t/${view.id}#token=${token}`} />
          ) : (
            <p>This desk did not make their link, so it cannot show it.</p>
          )}
          <OnceButton disabled={busy} onPress={() => send((desk) => desk.reissue(id))}>
            Reissue the link
          </OnceButton>
          <p className="muted small">The old link stops working at once.</p>
        </div>
      )}
    </>
  );
}

function Attendance({ entrant: { id, out }, onDone }: Props): ReactNode {
  const { view, status } = useDesk();
  const { send, busy, failure } = useDeskRequest(out);
  const over = view.state === 'over';
  const canSitOut = view.state === 'open' || formats[view.format].pairNext;
  return (
    <div className="stack tight">
      {out &&
        status &&
        (status.reinstatable.includes(id) ? (
          <>
            <OnceButton
              className="button primary"
              disabled={busy}
              onPress={() => send((desk) => desk.reinstate(id), onDone)}
            >
              {out === 'withdrawn' ? 'Undo the withdrawal' : 'Mark as back'}
            </OnceButton>
            <p className="muted small">
              They are paired again, and play the walkovers that nothing yet depends on.
            </p>
          </>
        ) : (
          <p>
            They are {out}, and have no game to come back to. A game that they missed can be
            replayed from Games, until another depends on it.
          </p>
        ))}
      {!out && !over && canSitOut && (
        <>
          <OnceButton disabled={busy} onPress={() => send((desk) => desk.markAbsent(id), onDone)}>
            Mark absent
          </OnceButton>
          <p className="muted small">
            They get no new game until they, or you, say that they are back.
          </p>
        </>
      )}
      {out !== 'withdrawn' && !over && (
        <details>
          <summary>Withdraw</summary>
          <div className="stack tight">
            <p>
              Their results stand, and whoever was to play them has a walkover. You can undo it
              until someone moves in a game that depends on it.
            </p>
            <OnceButton
              className="button primary"
              disabled={busy}
              onPress={() => send((desk) => desk.withdraw(id), onDone)}
            >
              Yes, withdraw
            </OnceButton>
          </div>
        </details>
      )}
      <Alert>{failure}</Alert>
    </div>
  );
}
