import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSuccessor } from '../use-successor.ts';
import { useDesk } from './desk-context.ts';

export function RunAgain({ token }: { readonly token: string }): ReactNode {
  const { view } = useDesk();
  const successor = useSuccessor(view.successor, token);
  if (successor === undefined) return null;
  return (
    <section className="card row spread" aria-label="Next tournament">
      {successor ? (
        <>
          <p>This tournament was run again.</p>
          <Link className="button primary" to={`/t/${successor}#token=${token}`}>
            Open the new tournament
          </Link>
        </>
      ) : (
        <>
          <p>Another one? Everyone keeps their link, and you can change anything first.</p>
          <Link className="button primary" to={`/t/${view.id}/again`}>
            <RotateCw /> Run again
          </Link>
        </>
      )}
    </section>
  );
}
