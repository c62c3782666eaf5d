import { Component, type ReactNode } from 'react';
import { t } from '../language/speaker.ts';
import { checkBuild } from '../server/reload.ts';
import { DeadEnd } from '../ui/dead-end.tsx';

// A page fetches its scripts as it needs them, and after an upgrade those of its build are gone.
addEventListener('vite:preloadError', checkBuild);

interface Props {
  readonly page: string;
  readonly children: ReactNode;
}

/** Catches a page that fails, most often because its script could not be fetched. */
export class CrashGuard extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override componentDidUpdate({ page }: Props): void {
    if (page !== this.props.page) this.setState({ crashed: false });
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    const reload = (
      <button type="button" className="button primary" onClick={() => location.reload()}>
        {t('shell.reloadButton')}
      </button>
    );
    return (
      <DeadEnd title={t('shell.crashed.title')} action={reload}>
        {t('shell.crashed.text')}
      </DeadEnd>
    );
  }
}
