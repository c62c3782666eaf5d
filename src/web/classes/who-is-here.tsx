import './who-is-here.css';
import { Eye, GraduationCap, LogOut, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { t } from '../language/speaker.ts';
import {
  type ClassLink,
  classLinks,
  isTeachersTab,
  type SignedIn,
  startAfresh,
  useSignedIn,
} from '../storage/signed-in.ts';
import { useStored } from '../storage/stored.ts';
import { DialogButton } from '../ui/dialog.tsx';
import { pathOf } from './links.ts';
import { leave } from './sign-out.ts';
import { useClass } from './use-class.ts';
import { useLesson } from './use-lesson.ts';

/** In the masthead of every page. */
export default function WhoIsHere(): ReactNode {
  const [member, [link]] = [useSignedIn(), useStored(classLinks)];
  const teaching = useStored(isTeachersTab);
  return (
    <>
      {link && (teaching || !member) && <LinkHolder link={link} />}
      {member && <Member member={member} />}
    </>
  );
}

function Member({ member }: { readonly member: SignedIn }): ReactNode {
  const followed = useClass(member.class, member.token);
  const [leaving, setLeaving] = useState(false);
  useLesson(member, followed);
  const { view } = followed;
  const label = view?.members.find(({ id }) => id === member.member)?.label ?? member.label;
  const isChallenged = view?.you.role === 'member' && view.you.challengedBy.length > 0;
  return (
    <section className="who-is-here" aria-label={t('signedIn.label')}>
      <Link to={`/c/${member.class}`}>
        <UserRound /> <bdi>{label}</bdi> <bdi className="muted">{view?.name}</bdi>
        <span role="status">
          {isChallenged && <span className="badge lit">{t('signedIn.challenged')}</span>}
        </span>
      </Link>
      <button
        type="button"
        className="button quiet"
        aria-disabled={leaving}
        onClick={() => {
          setLeaving(true);
          void leave('/join');
        }}
      >
        <LogOut /> {t('signedIn.signOut')}
      </button>
    </section>
  );
}

function LinkHolder({ link }: { readonly link: ClassLink }): ReactNode {
  const face = (
    <>
      <LogOut /> {t('signedIn.signOut')}
    </>
  );
  return (
    <section className="who-is-here" aria-label={t(`signedIn.role.${link.role}`)}>
      <Link to={pathOf(link)}>
        {link.role === 'teacher' ? <GraduationCap /> : <Eye />}
        <bdi>{t(`signedIn.role.${link.role}`)}</bdi> <bdi className="muted">{link.name}</bdi>
      </Link>
      <DialogButton className="button quiet" label={face} title={t('signedIn.signOut')}>
        <p>{t('signedIn.forgetLinks')}</p>
        <button
          type="button"
          className="button primary"
          onClick={() => {
            classLinks.set(undefined);
            startAfresh('/');
          }}
        >
          {t('signedIn.signOut')}
        </button>
      </DialogButton>
    </section>
  );
}
