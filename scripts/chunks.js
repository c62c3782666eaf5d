import { realpathSync } from 'node:fs';
import { normalizePath } from 'vite';

// Left alone, the bundler makes a file for every set of pages that share a module, and a game then
// takes ninety requests. Each chunk here holds some modules with all that they import, less what is
// in the chunks above it.
const CHUNKS = {
  shell: ['routes.tsx', 'mount.tsx', 'language/choice.ts', 'storage/migrate.ts'],
  device: ['device/saved-games.ts'],
  entrance: ['classes/join/page.tsx', 'classes/who-is-here.tsx'],
  games: ['pages/games.tsx', 'tournament/place-list.tsx'],
  match: ['pages/match.tsx'],
  battleship: ['games/battleship/play-area.tsx', 'games/battleship/placing/fleet-step.tsx'],
  rules: [
    'pages/new-match.tsx',
    'games/battleship/fleet-field.tsx',
    'games/battleship/preview.tsx',
  ],
  tournament: ['tournament/page.tsx'],
  class: ['classes/member/page.tsx', 'classes/teacher/page.tsx'],
  review: ['review/page.tsx', 'games/battleship/review/reviewer.tsx'],
};

export const chunkGroups = Object.entries(CHUNKS).map(([name, modules]) => {
  const files = modules.map((module) => normalizePath(realpathSync(`src/web/${module}`)));
  return { name, test: (id) => files.includes(id) };
});
