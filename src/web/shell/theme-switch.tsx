import { Moon, Sun } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useSyncExternalStore } from 'react';
import { t } from '../language/speaker.ts';
import { Stored, useStored } from '../storage/stored.ts';

type Theme = 'light' | 'dark';

const chosenTheme = new Stored<Theme | null>('theme', null);
const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  prefersDark.addEventListener('change', listener);
  return () => prefersDark.removeEventListener('change', listener);
}

/** The theme follows the device until someone chooses the other one. */
export function ThemeSwitch(): ReactNode {
  const system = useSyncExternalStore(subscribe, () => (prefersDark.matches ? 'dark' : 'light'));
  const theme = useStored(chosenTheme) ?? system;
  const opposite = theme === 'dark' ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <button
      type="button"
      className="button quiet icon"
      aria-label={t(`shell.useTheme.${opposite}`)}
      onClick={() => chosenTheme.set(opposite === system ? undefined : opposite)}
    >
      {theme === 'dark' ? <Sun /> : <Moon />}
    </button>
  );
}
