import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/outfit/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { queries } from './server/client.ts';
import { ignoreStrayTaps } from './ui/presses.ts';

export function mount(pages: ReactNode): void {
  ignoreStrayTaps();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queries}>
        <BrowserRouter>{pages}</BrowserRouter>
      </QueryClientProvider>
    </StrictMode>,
  );
}
