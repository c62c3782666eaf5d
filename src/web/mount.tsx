import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/outfit/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ComponentType, type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { chosenLabels } from './labels/choice.ts';
import { startSpeaking, useLanguage } from './language/choice.ts';
import { queries } from './server/client.ts';
import { useStored } from './storage/stored.ts';
import { ignoreStrayTaps } from './ui/presses.ts';

/** Draws every page again when the language or the board labels change, and keeps their state. */
function Translated({ Pages }: { readonly Pages: ComponentType }): ReactNode {
  useLanguage();
  useStored(chosenLabels);
  return <Pages />;
}

export async function mount(Pages: ComponentType): Promise<void> {
  ignoreStrayTaps();
  await startSpeaking();
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <QueryClientProvider client={queries}>
        <BrowserRouter>
          <Translated Pages={Pages} />
        </BrowserRouter>
      </QueryClientProvider>
    </StrictMode>,
  );
}
