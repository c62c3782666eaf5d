import { Bot, Check } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { LEVELS, type Level } from '../../../match/log.ts';
import type { EntrantView } from '../../../tournament/view.ts';
import { rich, t } from '../../language/speaker.ts';
import { randomToken } from '../../server/client.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { OnceButton } from '../once-button.tsx';
import { Paged } from '../paged.tsx';
import { unseen } from '../tags.tsx';
import { labelOf, tellAbsence } from '../wording.ts';
import { useDesk, useDeskRequest } from './desk-context.ts';
import { EntrantFile } from './entrant-file.tsx';

export function Entrants({ entrants }: { readonly entrants: readonly EntrantView[] }): ReactNode {
  const { view, status } = useDesk();
  const opened = new Set(view.state === 'open' ? status?.checkedIn : []);
  return (
    <section className="card stack" aria-label={t('sheets.tab.entrants')}>
      {status?.canAdd && <Addition />}
      {status?.canAdd === false && view.state !== 'over' && (
        <p className="muted">{t('desk.entrants.full')}</p>
      )}
      <Paged noun="entrants" items={entrants}>
        {(page) => (
          <ul className="desk-rows plain-list">
            {page.map((entrant) => (
              <li key={entrant.id}>
                <div>
                  {entrant.computer && (
                    <Bot role="img" aria-label={t('desk.entrants.computerLabel')} />
                  )}{' '}
                  <bdi>{labelOf(entrant)}</bdi>{' '}
                  {entrant.out && <span className="badge">{tellAbsence(view, entrant)}</span>}
                  {!entrant.out && opened.has(entrant.id) && (
                    <span className="badge">
                      <Check /> {t('desk.entrants.cardOpenedBadge')}
                    </span>
                  )}
                </div>
                <DialogButton
                  className="button slim"
                  label={rich('desk.entrants.manageButton', { unseen, name: labelOf(entrant) })}
                  title={labelOf(entrant)}
                >
                  {(close) => <EntrantFile entrant={entrant} onDone={close} />}
                </DialogButton>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

function Addition(): ReactNode {
  const [name, setName] = useState('');
  // People enter a class's event by signing in.
  const inClass = useDesk().view.class !== undefined;
  const [computer, setComputer] = useState<Level | undefined>(inClass ? 'medium' : undefined);
  const { send, busy, failure } = useDeskRequest(`${computer} ${name}`);
  // The same form, sent twice, adds one entrant.
  const [key, setKey] = useState(randomToken);
  function add(event: SubmitEvent): void {
    event.preventDefault();
    send(
      (desk) => desk.add({ name: name.trim() || undefined, computer, key }),
      () => {
        setName((typed) => (typed === name ? '' : typed));
        setKey(randomToken());
      },
    );
  }
  return (
    <form className="stack tight" onSubmit={add}>
      <div className="desk-form">
        <TextField
          label={t('desk.entrants.new')}
          placeholder={t('desk.entrantName')}
          required={!computer}
          pattern=".*\S.*"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <SelectField
          label={t('desk.playedBy')}
          value={computer}
          options={[
            ...(inClass ? [] : [[undefined, t('desk.playedByPerson')] as const]),
            ...LEVELS.map((level) => [level, t(`desk.playedByComputer.${level}`)] as const),
          ]}
          onChange={setComputer}
        />
        <OnceButton disabled={busy}>{t('desk.entrants.addButton')}</OnceButton>
      </div>
      <Alert>{failure}</Alert>
    </form>
  );
}
