import './shell.css';
import { type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Link, NavLink, Outlet, useLocation, useNavigationType } from 'react-router';
import { lazyWithMessages } from '../language/choice.ts';
import { LanguageChooser } from '../language/chooser.tsx';
import { t } from '../language/speaker.ts';
import { useConnection } from '../server/use-live.ts';
import { classLinks, useSignedIn } from '../storage/signed-in.ts';
import { useStored } from '../storage/stored.ts';
import { Loading } from '../ui/loading.tsx';
import { ConnectionStatus } from './connection-status.tsx';
import { CrashGuard } from './crash-guard.tsx';
import { ThemeSwitch } from './theme-switch.tsx';

const WhoIsHere = lazyWithMessages(() => import('../classes/who-is-here.tsx'));

/** A `bare` shell has no links to play, for a server that only shows games. */
export function Shell({ bare = false }: { readonly bare?: boolean }): ReactNode {
  const { pathname } = useLocation();
  const isReturn = useNavigationType() === 'POP';
  const connection = useConnection();
  const [member, links] = [useSignedIn(), useStored(classLinks)];
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    // A new page starts at its top, for the eye and for the keyboard alike. Back keeps the place.
    if (!isReturn) scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [pathname, isReturn]);

  return (
    <>
      <header className="masthead" data-connection={connection}>
        <Link to="/" className="brand">
          <img src="/icon.svg" alt="" width="32" height="32" />
          <span lang="en">Regatta</span>
        </Link>
        <ConnectionStatus />
        {!bare && (
          <nav aria-label={t('shell.nav.label')}>
            <NavLink to="/new">{t('shell.nav.play')}</NavLink>
            <NavLink to="/games">{t('shell.nav.games')}</NavLink>
          </nav>
        )}
        <LanguageChooser />
        <ThemeSwitch />
        {!bare && (member || links.length > 0) && (
          <CrashGuard page={pathname}>
            <Suspense>
              <WhoIsHere />
            </Suspense>
          </CrashGuard>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        <CrashGuard page={pathname}>
          <Suspense key={pathname} fallback={<Loading />}>
            <Outlet />
          </Suspense>
        </CrashGuard>
      </main>
    </>
  );
}
