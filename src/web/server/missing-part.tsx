import { Component, type ReactNode } from 'react';
import { checkBuild } from './reload.ts';
import { ServerTrouble } from './trouble.tsx';

const failedDownloads = new WeakSet<Error>();

// A page fetches its scripts as it needs them, and after an upgrade those of its build are gone.
addEventListener('vite:preloadError', (event) => {
  failedDownloads.add((event as Event & { payload: Error }).payload);
  checkBuild();
});

interface State {
  readonly error?: Error;
}

/** Shows its children, or says that a part of the app could not be downloaded. */
export class UnlessPartIsMissing extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    if (!failedDownloads.has(error)) throw error;
    return <ServerTrouble failure={{}} onRetry={() => location.reload()} />;
  }
}
