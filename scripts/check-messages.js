// Every catalogue has the same messages with the same values, each message is used, and the app has
// no words of its own.
import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import ts from 'typescript';
import { FOLDER, messagesOf, readCatalogue } from './messages/catalogues.js';
import { findCatalogueFaults } from './messages/find-faults.js';
import { namedIn, wordsIn } from './messages/read-source.js';

const english = readCatalogue('en');
const tags = readdirSync(FOLDER).map((file) => parse(file).name);
const faults = tags.flatMap((tag) => findCatalogueFaults(tag, readCatalogue(tag), english));

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const paths = fileNames.filter((path) => !path.endsWith('.generated.ts'));

const named = new Set(paths.flatMap((path) => namedIn(program.getSourceFile(path), checker)));
// The build itself puts these in pages.
named.add('shell.needsScripts');
for (const name of Object.keys(english.askFirst)) named.add(`askFirst.${name}`);
const ids = [...messagesOf(english).keys()];
faults.push(...ids.filter((id) => !named.has(id)).map((id) => `${id} is not used.`));

for (const path of paths.filter((each) => each.startsWith('src/web/'))) {
  for (const { line, text } of wordsIn(program.getSourceFile(path))) {
    faults.push(`${path}:${line}: "${text}" is not in the catalogue.`);
  }
}

for (const fault of faults) console.error(fault);
console.log(`Messages: ${ids.length} in ${tags.length} languages, ${faults.length} faults.`);
if (faults.length > 0) process.exit(1);
