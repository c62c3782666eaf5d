import { useMutation } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { call } from '../../../client/connection.ts';
import { MAX_NAME_LENGTH } from '../../../core/words.ts';
import type { SignedIn as Answer, Destination } from '../../../wire/class-answers.ts';
import { t } from '../../language/speaker.ts';
import { client } from '../../server/client.ts';
import { tellFailure } from '../../server/tell-failure.ts';
import { type SignedIn, useSignedIn } from '../../storage/signed-in.ts';
import { useStrayFocus } from '../../tournament/use-stray-focus.ts';
import { CheckField, TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/notice.tsx';
import { NameButtons } from '../name-buttons.tsx';
import { leave } from '../sign-out.ts';
import { askClass } from '../use-class.ts';
import { useClassLanguage } from '../use-class-language.ts';
import { arrive } from './arrive.ts';
import { PinPad } from './pin-pad.tsx';

interface Props {
  readonly code: string;
  readonly group: Destination & { kind: 'class' };
}

/** A member's id, or a newcomer's name. */
type Who = { readonly member: string } | { readonly name: string };

/** From a class's right code to being signed in. */
export function SignIn({ code, group }: Props): ReactNode {
  const member = useSignedIn();
  const [who, setWho] = useState<Who>();
  useClassLanguage(group.language);

  if (who) return <Pin code={code} group={group} who={who} onBack={() => setWho(undefined)} />;
  if (member) return <StillSignedIn code={code} group={group} member={member} />;
  return (
    <div className="card stack join names">
      <Question over={group.name}>{t('join.name.question')}</Question>
      <NameButtons members={group.members} onPick={({ id }) => setWho({ member: id })} />
      {group.newcomers ? (
        <Newcomer onName={(name) => setWho({ name })} />
      ) : (
        <p className="muted small">{t('join.name.missing')}</p>
      )}
    </div>
  );
}

function Question({
  over,
  children,
}: {
  readonly over: string;
  readonly children: string;
}): ReactNode {
  const heading = useStrayFocus<HTMLHeadingElement>(children);
  return (
    <div>
      <p className="join-over">
        <bdi>{over}</bdi>
      </p>
      <h1 ref={heading} tabIndex={-1} aria-live="polite">
        {children}
      </h1>
    </div>
  );
}

function Newcomer({ onName }: { onName(name: string): void }): ReactNode {
  const [name, setName] = useState('');
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onName(name.trim());
  }
  return (
    <form className="class-form" onSubmit={submit}>
      <TextField
        label={t('join.name.newcomer')}
        required
        pattern=".*\S.*"
        autoComplete="off"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={setName}
      />
      <button type="submit" className="button">
        {t('join.nextButton')}
      </button>
    </form>
  );
}

function Pin({
  code,
  group,
  who,
  onBack,
}: Props & { readonly who: Who; onBack(): void }): ReactNode {
  const navigate = useNavigate();
  const listed = group.members.find(({ id }) => 'member' in who && id === who.member);
  const isNew = !listed?.hasPin;
  const [ownDevice, setOwnDevice] = useState(false);
  // A new PIN is given twice, or a slip of the finger would lock its owner out next week.
  const [first, setFirst] = useState<string>();
  const [differed, setDiffered] = useState(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: (pin: string) =>
      call<Answer>(client, 'POST', '/sign-in', { body: { code, ...who, pin, ownDevice } }),
    onSuccess(answer) {
      arrive(answer, ownDevice);
      navigate(`/c/${answer.class}`, { replace: true });
    },
    gcTime: 0,
  });
  useEffect(() => {
    if (isNew) reset();
  }, [isNew, reset]);
  function take(pin: string): void {
    setDiffered(isNew && first !== undefined && pin !== first);
    setFirst(isNew && first === undefined ? pin : undefined);
    if (!isNew || pin === first) mutate(pin);
  }
  const step = isNew ? (first === undefined && !isPending ? 'choose' : 'repeat') : 'give';
  return (
    <div className="card stack join">
      <Question over={listed?.label ?? ('name' in who ? who.name : '')}>
        {t(`join.pin.${step}`)}
      </Question>
      <CheckField label={t('join.pin.ownDevice')} value={ownDevice} onChange={setOwnDevice} />
      <PinPad key={String(isNew)} shows={isNew} busy={isPending} onPin={take} />
      <Alert reveal>{differed ? t('join.pin.differed') : error && tellFailure(error)}</Alert>
      <p className="muted small">{t(isNew ? 'join.pin.remember' : 'join.pin.forgotten')}</p>
      <button type="button" className="button quiet" onClick={onBack}>
        <ArrowLeft /> {t('join.notMeButton')}
      </button>
    </div>
  );
}

/** The last pupil at this computer may have left without signing out. */
function StillSignedIn({ code, group, member }: Props & { readonly member: SignedIn }): ReactNode {
  const navigate = useNavigate();
  const isSameClass = member.class === group.id;
  const { mutate, error } = useMutation({
    mutationFn: () => askClass(group.id, member.token, 'POST', '/arrive'),
    onSuccess: () => navigate(`/c/${group.id}`, { replace: true }),
  });
  return (
    <div className="card stack join">
      <Question over={group.name}>
        {t(isSameClass ? 'join.still.question' : 'join.still.otherClass', { name: member.label })}
      </Question>
      {isSameClass && (
        <button type="button" className="button primary large" onClick={() => mutate()}>
          {t('join.still.yesButton')}
        </button>
      )}
      <button type="button" className="button large" onClick={() => leave(`/join#code=${code}`)}>
        {t(isSameClass ? 'join.notMeButton' : 'signedIn.signOut')}
      </button>
      <Alert>{error && tellFailure(error)}</Alert>
    </div>
  );
}
