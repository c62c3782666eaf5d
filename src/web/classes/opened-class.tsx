import '../tournament/tournament.css';
import './classes.css';
import { type ReactNode, useEffect } from 'react';
import { Link, useParams } from 'react-router';
import type { TeacherView } from '../../classes/view.ts';
import { t } from '../language/speaker.ts';
import type { Failure } from '../server/client.ts';
import { AwaitingServer, ServerTrouble } from '../server/trouble.tsx';
import { classLinks, isTeachersTab } from '../storage/signed-in.ts';
import { useStored } from '../storage/stored.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { forgetLink, keepLink } from './links.ts';
import { askClass, hasEnded, type InClass, useClass } from './use-class.ts';

interface Props {
  readonly id: string;
  readonly token: string;
  children(inClass: InClass): ReactNode;
}

/** Follows a class, and says why it is not there until it is. */
export function OpenedClass({ id, token, children }: Props): ReactNode {
  const { view, refused } = useClass(id, token);
  const name = view?.name;
  useEffect(() => {
    const held = classLinks.get().find((link) => link.token === token);
    isTeachersTab.set(held?.role === 'teacher' || undefined);
    if (held && name) keepLink({ ...held, name });
  }, [name, token]);
  useEffect(() => {
    // A class that is missing may only be in another database, and this may be its only key.
    if (refused?.code === 'signed-out') forgetLink(token);
  }, [refused, token]);

  if (refused) return <NoClass failure={refused} />;
  if (view) return children({ view, token });
  return (
    <AwaitingServer
      name={id}
      ask={() => askClass(id, token, 'GET')}
      onRetry={() => location.reload()}
    />
  );
}

export function NoClass({ failure }: { readonly failure?: Failure }): ReactNode {
  if (failure && !hasEnded(failure)) {
    return <ServerTrouble failure={failure} onRetry={() => location.reload()} />;
  }
  const join = (
    <Link className="button primary" to="/join">
      {t('signedIn.first.button')}
    </Link>
  );
  return (
    <DeadEnd title={t('member.closed.title')} action={join}>
      {t(failure?.status === 404 ? 'refusal.classNotFound' : 'member.closed.text')}
    </DeadEnd>
  );
}

export interface Teaching extends InClass {
  readonly you: TeacherView;
}

/** For the pages that only the teacher's link opens. */
export function AsTeacher({ children }: { children(teaching: Teaching): ReactNode }): ReactNode {
  const { id = '' } = useParams();
  const link = useStored(classLinks).find((each) => each.id === id && each.role === 'teacher');
  if (!link) return <NoClass />;
  return (
    <OpenedClass id={id} token={link.token}>
      {({ view, token }) => view.you.role === 'teacher' && children({ view, token, you: view.you })}
    </OpenedClass>
  );
}
