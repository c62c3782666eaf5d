// Measures the reference bots under each preset, for src/marks/preset-means.ts.
import { markingOf } from '../src/computer/diagnose.ts';
import { isSolo, PRESET_NAMES, presets } from '../src/games/catalog.ts';
import { meanOf, referenceScores } from '../src/marks/bands.ts';

const games = Number(process.argv[2] ?? 1000);

for (const name of PRESET_NAMES.filter((each) => !isSolo(presets[each]))) {
  const means = markingOf(presets[name]).references.map((reference) =>
    meanOf(referenceScores(presets[name], reference, { games })),
  );
  console.log(`  ${name}: [${means.join(', ')}],`);
}
