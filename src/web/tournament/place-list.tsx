import '../pages/game-list.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { DialogButton } from '../ui/dialog.tsx';
import { forgetPlace, type HeldPlace, pathFor, takePart, usePlaces } from './places.ts';

const RECENT = 3;

export function PlaceList({ places }: { readonly places: readonly HeldPlace[] }): ReactNode {
  return (
    <ul className="game-list plain-list card">
      {places.map(({ id, token, title, entrant }) => (
        <li key={id + token}>
          <Link to={pathFor(id, token)} onClick={() => takePart(id, token)}>
            <span>
              <strong>{title}</strong>
              <span className="muted small">
                {entrant === null ? 'Organiser’s desk' : `Playing as ${entrant}`}
              </span>
            </span>
          </Link>
          <DialogButton
            className="button quiet icon"
            label={<X role="img" aria-label={`Remove ${title} from the list`} />}
            title="Remove this tournament?"
          >
            <p>The tournament goes on, but this browser needs its link to get back in.</p>
            <button type="button" className="button primary" onClick={() => forgetPlace(id, token)}>
              Remove
            </button>
          </DialogButton>
        </li>
      ))}
    </ul>
  );
}

/** The home page's way to a new tournament, and back to the latest ones. */
export function HomeTournaments(): ReactNode {
  const places = usePlaces();
  return (
    <section className="stack tight">
      <div className="row spread">
        <h2>Tournaments</h2>
        {places.length > RECENT && <Link to="/t">All {places.length} tournaments</Link>}
      </div>
      {places.length > 0 && <PlaceList places={places.slice(0, RECENT)} />}
      <div className="card row spread">
        <p className="muted">
          From a class list to a champion: people, bots and the computer, on their own devices or on
          one screen.
        </p>
        <Link className="button" to="/t/new">
          Run a tournament
        </Link>
      </div>
    </section>
  );
}
