import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { RegattaError } from '../../client/connection.ts';
import { Alert } from '../ui/notice.tsx';
import { tellFailure } from './tell-failure.ts';

interface Props {
  /** From the root of the site. */
  readonly path: string;
  readonly token: string;
  readonly fileName: string;
  readonly children: ReactNode;
}

/** Saves a file that needs a token. In a link, the token would stay in the browser's list of downloads. */
export function PrivateDownload({ path, token, fileName, children }: Props): ReactNode {
  const { mutate, isPending, error } = useMutation({
    async mutationFn() {
      const answer = await fetch(path, { headers: { authorization: `Bearer ${token}` } });
      if (!answer.ok) throw new RegattaError(await answer.json());
      const href = URL.createObjectURL(await answer.blob());
      Object.assign(document.createElement('a'), { href, download: fileName }).click();
    },
  });
  return (
    <>
      <button type="button" className="button" aria-disabled={isPending} onClick={() => mutate()}>
        <Download /> {children}
      </button>
      <Alert>{error && tellFailure(error)}</Alert>
    </>
  );
}
