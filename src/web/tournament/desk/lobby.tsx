import type { ReactNode } from 'react';
import { counted } from '../../../core/words.ts';
import { formats } from '../../../tournament/formats/catalog.ts';
import { Alert } from '../../ui/notice.tsx';
import { ShareLink } from '../../ui/share-link.tsx';
import { OnceButton } from '../once-button.tsx';
import { presentEntrants } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';
import { JoiningButtons, useJoinPath } from './joining.tsx';

const MOST_NAMED = 12;

/** The desk before the start: letting people in, and starting. */
export function Lobby(): ReactNode {
  const { view } = useDesk();
  const entrants = presentEntrants(view).length;
  const { send, busy, failure } = useDeskRequest(entrants);
  const path = useJoinPath();
  const oneScreen = view.pace === 'manual';
  const later = formats[view.format].joinsLate
    ? 'Latecomers can still join.'
    : 'Starting closes joining.';
  const advice = path
    ? `Show the code to the room, and start when everyone is in. ${later}`
    : view.previous
      ? 'The cards and open pages of last time work here too. Start when everyone is in.'
      : 'Hand out the join cards, and start when everyone has opened theirs.';
  return (
    <section className="card callout desk-lobby" aria-label="Before the start">
      <div className="stack">
        <h2 aria-live="polite">{counted(entrants, 'entrant')} so far</h2>
        <p>
          {oneScreen ? 'Check the names, and start. Every game is played on this screen.' : advice}
        </p>
        {!oneScreen && <CheckIns />}
        <div className="row">
          <OnceButton
            className="button primary large"
            disabled={busy}
            onPress={() => send((desk) => desk.start())}
          >
            Start the tournament
          </OnceButton>
          {(view.joining || !oneScreen) && <JoiningButtons />}
        </div>
        <Alert>{failure}</Alert>
      </div>
      {path && <ShareLink label="Join link" path={path} />}
    </section>
  );
}

function CheckIns(): ReactNode {
  const { view, status } = useDesk();
  const people = presentEntrants(view).filter(({ computer }) => !computer);
  if (!status || people.length === 0) return null;
  const opened = new Set(status.checkedIn);
  const missing = people.filter(({ id }) => !opened.has(id));
  const named = missing.slice(0, MOST_NAMED).map(({ label }) => label);
  const more = missing.length - named.length;
  return (
    <p role="status">
      <strong>
        Cards opened: {people.length - missing.length} of {people.length}.
      </strong>
      {missing.length > 0 && ` Not yet: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`}
    </p>
  );
}
