import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { t } from '../language/speaker.ts';

/** Returns to where the reader was, or to the front page from a link that was opened afresh. */
export function BackLink(): ReactNode {
  const navigate = useNavigate();
  return (
    <Link
      className="button"
      to="/"
      onClick={(event) => {
        // The router numbers the pages that it has shown in this tab, from 0.
        if (!(history.state?.idx > 0)) return;
        event.preventDefault();
        void navigate(-1);
      }}
    >
      <ArrowLeft /> {t('league.backButton')}
    </Link>
  );
}
