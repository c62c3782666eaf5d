import './join-code.css';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../../client/connection.ts';
import type { GivenCode } from '../../wire/class-answers.ts';
import type { NewCode } from '../../wire/class-requests.ts';
import { rich } from '../language/speaker.ts';
import { client } from '../server/client.ts';
import { useLinkOrigin } from '../server/use-site.ts';

/** Asking again keeps a code alive for as long as a page shows it. */
const RENEW_MS = 10 * 60_000;

/** The short code of a match's invitation or a tournament's join link. */
export function JoinCode(invited: NewCode): ReactNode {
  const { data } = useQuery({
    queryKey: ['code', invited],
    queryFn: () => call<GivenCode>(client, 'POST', '/codes', { body: invited }),
    refetchInterval: RENEW_MS,
    refetchIntervalInBackground: true,
  });
  return <ShownCode code={data?.code} />;
}

/** Where to go, and what to type there. It keeps its room while the code is on its way. */
export function ShownCode({ code }: { readonly code: string | undefined }): ReactNode {
  // A browser tries plain HTTP by itself, and nobody need type it.
  const address = `${useLinkOrigin() ?? location.origin}/join`.replace(/^http:\/\//, '');
  return (
    <div className="join-code" style={{ visibility: code ? undefined : 'hidden' }}>
      <p>
        {rich('signedIn.typeCodeAt', {
          address,
          strong: (inner) => <strong dir="ltr">{inner}</strong>,
        })}
      </p>
      <p className="code-letters" dir="ltr" translate="no">
        {code ?? '––––––'}
      </p>
    </div>
  );
}
