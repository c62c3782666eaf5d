import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { titleOfPreset } from '../../games/wording.ts';
import type { StoredItem } from '../../wire/host.ts';
import { BLANK_NAME } from '../../wire/limits.ts';
import { date, speaker, t } from '../language/speaker.ts';
import { tellGivenName } from '../match/names.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { DeleteButton } from './delete-button.tsx';
import type { Kind, Removal } from './requests.ts';
import { TeacherLinkButton } from './teacher-link.tsx';

interface Props {
  readonly kind: Kind;
  readonly item: StoredItem;
  readonly removal: Removal;
}

export function StoredRow({ kind, item, removal }: Props): ReactNode {
  const { id, createdAt, endedAt, tournament, names, moreNames } = item;
  const isMatch = kind === 'matches';
  const isClass = kind === 'classes';
  const facts = [
    createdAt && date(createdAt, { dateStyle: 'medium', timeStyle: 'short' }),
    !isClass && t(endedAt ? 'host.item.finished' : 'host.item.notFinished'),
    tournament && t('host.item.inTournament'),
    !isClass && item.class && t('host.item.inClass'),
  ];
  return (
    <li className="card stored-row">
      <div className="stack tight">
        <p>
          {isClass || item.class ? (
            <strong>
              <bdi>{titleOf(item)}</bdi>
            </strong>
          ) : (
            <Link to={isMatch ? `/m/${id}` : `/t/${id}#watch`}>
              <bdi>{titleOf(item)}</bdi>
            </Link>
          )}
          <br />
          <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
        </p>
        <div className="row">
          {names.map((name) => (
            <NameButton
              key={name}
              name={name}
              blankHere={t(
                isClass || item.class
                  ? 'host.blank.inClassButton'
                  : isMatch && !tournament
                    ? 'host.blank.inMatchButton'
                    : 'host.blank.inTournamentButton',
              )}
              onBlank={(everywhere) => removal.blank(name, everywhere ? undefined : id)}
            />
          ))}
          {moreNames > 0 && (
            <span className="muted small">{t('host.item.moreNames', { count: moreNames })}</span>
          )}
        </div>
        {isClass && (
          <div className="row">
            <TeacherLinkButton id={id} />
          </div>
        )}
      </div>
      <DeleteButton
        label={t(`host.delete.${kind}.label`, { name: titleOf(item) })}
        question={t(`host.delete.${kind}.question`, { name: titleOf(item) })}
        onDelete={() => removal.delete(kind, id, () => titleOf(item))}
      >
        {t(`host.delete.${kind}.warning`)}
      </DeleteButton>
    </li>
  );
}

function titleOf({ title, createdAt, game, preset }: StoredItem): string {
  if (createdAt === null) return t('host.item.damaged');
  return game ? titleOfPreset(speaker, game, preset) : tellGivenName(title);
}

interface NameProps {
  readonly name: string;
  readonly blankHere: string;
  onBlank(everywhere: boolean): void;
}

function NameButton({ name, blankHere, onBlank }: NameProps): ReactNode {
  const shown = tellGivenName(name);
  return (
    <DialogButton
      className="button stored-name"
      label={<bdi>{shown}</bdi>}
      title={t('host.blank.question')}
    >
      {(close) => (
        <>
          <p>{t('host.blank.warning', { name: shown, blank: tellGivenName(BLANK_NAME) })}</p>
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
                {everywhere ? t('host.blank.everywhereButton') : blankHere}
              </button>
            ))}
          </div>
        </>
      )}
    </DialogButton>
  );
}
