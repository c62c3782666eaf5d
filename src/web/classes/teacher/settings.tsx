import { useMutation } from '@tanstack/react-query';
import { Settings } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import { isSolo, PRESET_NAMES, presets } from '../../../games/catalog.ts';
import { titleOf } from '../../../games/wording.ts';
import { LANGUAGE_TAGS, languages } from '../../../messages/languages.ts';
import type { ClassSettings } from '../../../wire/class-requests.ts';
import { FixLabelsField } from '../../labels/field.tsx';
import { speaker, t } from '../../language/speaker.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { OnceButton } from '../../tournament/once-button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { CheckField, SelectField, TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { forgetLink } from '../links.ts';
import type { Teaching } from '../opened-class.tsx';
import { askClass, useClassRequest } from '../use-class.ts';
import { ConfirmedButton } from './confirmed-button.tsx';

const SWITCHES = ['hints', 'challenges', 'hideLowerHalf', 'newcomers'] as const;

export function SettingsButton(teaching: Teaching): ReactNode {
  const label = (
    <>
      <Settings /> {t('teacher.settings.title')}
    </>
  );
  return (
    <DialogButton label={label} title={t('teacher.settings.title')}>
      {(close) => (
        <>
          <SettingsForm {...teaching} onDone={close} />
          <Deletion {...teaching} />
        </>
      )}
    </DialogButton>
  );
}

function SettingsForm({ onDone, ...teaching }: Teaching & { onDone(): void }): ReactNode {
  const { view } = teaching;
  const { send, busy, failure } = useClassRequest(teaching);
  // Only these are sent, so that what a colleague changes meanwhile stays.
  const [changes, setChanges] = useState<ClassSettings>({});
  const change = (more: ClassSettings): void => setChanges({ ...changes, ...more });
  const shown = { name: view.name, ...view.settings, ...changes };
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    send('POST', '/settings', changes, onDone);
  }
  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        label={t('teacher.settings.name')}
        required
        maxLength={MAX_NAME_LENGTH}
        value={shown.name}
        onChange={(name) => change({ name })}
      />
      <SelectField<string | null>
        label={t('shell.language')}
        value={shown.language}
        options={[
          [null, t('teacher.settings.anyLanguage')],
          ...LANGUAGE_TAGS.map((tag) => [tag, languages[tag].name] as const),
        ]}
        onChange={(language) => change({ language })}
      />
      <FixLabelsField
        rules={presets.classic.rules}
        value={shown.labels}
        onChange={(labels) => change({ labels })}
      />
      <SelectField<string | null>
        label={t('teacher.settings.preset')}
        value={shown.preset}
        options={[
          [null, t('teacher.settings.latestRules')],
          ...PRESET_NAMES.filter((name) => !isSolo(presets[name])).map(
            (name) => [name, titleOf(speaker, presets[name])] as const,
          ),
        ]}
        onChange={(preset) => change({ preset })}
      />
      <div>
        {SWITCHES.map((name) => (
          <CheckField
            key={name}
            label={t(`teacher.settings.${name}`)}
            value={shown[name]}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
      </div>
      <Alert>{failure}</Alert>
      <OnceButton className="button primary" disabled={busy}>
        {t('teacher.settings.saveButton')}
      </OnceButton>
    </form>
  );
}

function Deletion({ view, token }: Teaching): ReactNode {
  const navigate = useNavigate();
  const { mutate, error } = useMutation({
    mutationFn: () => askClass(view.id, token, 'DELETE'),
    onSuccess() {
      forgetLink(token);
      navigate('/', { replace: true });
    },
  });
  return (
    <>
      <ConfirmedButton
        words={t('teacher.settings.deleteButton')}
        warning={t('teacher.settings.deleteWarning')}
        onConfirm={mutate}
      />
      <Alert>{error && tellFailure(error)}</Alert>
    </>
  );
}
