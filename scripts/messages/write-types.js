// Tells the type checker each message's id and values, from the English catalogue.
import { writeFileSync } from 'node:fs';
import { messagesOf, readCatalogue, valuesOf } from './catalogues.js';

const lines = [...messagesOf(readCatalogue('en'))].map(([id, message]) => {
  const values = valuesOf(message);
  return `  '${id}': ${values.length > 0 ? `{ ${values.join('; ')} }` : 'unknown'};`;
});

writeFileSync(
  'src/messages/values.generated.ts',
  `// Written by scripts/messages/write-types.js.
import type { Tag } from './speaker.ts';

export interface MessageValues {
${lines.join('\n')}
}
`,
);
