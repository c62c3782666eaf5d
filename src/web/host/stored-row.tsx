import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { StoredItem } from '../../wire/host.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { DeleteButton } from './delete-button.tsx';
import type { Kind, Removal } from './requests.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  readonly kind: Kind;
  readonly item: StoredItem;
  readonly removal: Removal;
}

export function StoredRow({ kind, item, removal }: Props): ReactNode {
  const { id, title, createdAt, endedAt, tournament, names, moreNames } = item;
  const isMatch = kind === 'matches';
  const facts = [
    createdAt && WHEN.format(createdAt),
    endedAt ? 'finished' : 'not finished',
    tournament && 'in a tournament',
  ];
  return (
    <li className="card stored-row">
      <div className="stack tight">
        <p>
          <Link to={isMatch ? `/m/${id}` : `/t/${id}#watch`}>
            <bdi>{title}</bdi>
          </Link>
          <br />
          <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        <div className="row">
          {names.map((name) => (
            <NameButton
              key={name}
              name={name}
              blankHere={
                isMatch && !tournament ? 'Blank it in this match' : 'Blank it in this tournament'
              }
              onBlank={(everywhere) => removal.blank(name, everywhere ? undefined : id)}
            />
          ))}
          {moreNames > 0 && (
            <span className="muted small">and {moreNames} more: search to find one</span>
          )}
        </div>
      </div>
      <DeleteButton
        title={isMatch ? 'this match' : title}
        onDelete={() => removal.delete(kind, id, title)}
      >
        {isMatch
          ? 'The match is gone for good, also for anyone who is playing now.'
          : 'The tournament and all its matches are gone for good, also for anyone who is playing now.'}
      </DeleteButton>
    </li>
  );
}

interface NameProps {
  readonly name: string;
  readonly blankHere: string;
  onBlank(everywhere: boolean): void;
}

function NameButton({ name, blankHere, onBlank }: NameProps): ReactNode {
  return (
    <DialogButton className="button stored-name" label={<bdi>{name}</bdi>} title="Blank this name?">
      {(close) => (
        <>
          <p>
            “<bdi>{name}</bdi>” becomes “Removed”, for good, and so does any namesake. A ship is
            named after its length instead. Games and results stay.
          </p>
          <div className="row">
            {[false, true].map((everywhere) => (
              <button
                key={String(everywhere)}
                type="button"
                className={everywhere ? 'button' : 'button primary'}
                onClick={() => {
                  close();
                  onBlank(everywhere);
                }}
              >
                {everywhere ? 'Blank it everywhere' : blankHere}
              </button>
            ))}
          </div>
        </>
      )}
    </DialogButton>
  );
}
