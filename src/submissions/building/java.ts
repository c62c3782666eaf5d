import { delimiter, join, posix } from 'node:path';
import { type SubmittedFile, writeFiles } from '../files.ts';
import { importGraph, reachedFrom } from '../finding/imports.ts';
import { outlineOf } from '../finding/java-outline.ts';
import { isAside, workAmong } from '../finding/roles.ts';
import { languageOf } from '../languages.ts';
import { textOf } from '../source-text.ts';
import type { Builder } from './workspace.ts';

const SOURCES = '.sources';
const CLASSES = '.built';

/** Only what the main class uses is compiled, so drafts, tests and module-info.java do no harm. */
export const java: Builder = async ({ copy, folder, files, main, pathTo, find, build }) => {
  const others = files.filter((file) => file !== main && languageOf(file) === 'java');
  const work = new Set(workAmong(files).filter((file) => languageOf(file) === 'java'));
  const types = new Set([main, ...work].flatMap((file) => outlineOf(file).types));
  // A package "target" or a class HitTester only looks like a build's product or a test.
  const isPart = (file: SubmittedFile): boolean =>
    work.has(file) || !outlineOf(file).types.some((type) => types.has(type));
  const used = [...reachedFrom([main], importGraph([main, ...others.filter(isPart)]))];
  // Java wants a public class in a file of that name, but a student's file bears the student's.
  const sources = used.map((file, index) => ({
    path: `${SOURCES}/${index}/${fileNameOf(file)}.java`,
    bytes: inUtf8(file),
  }));
  writeFiles(sources, join(copy, folder));
  const jars = files.filter(({ path }) => path.endsWith('.jar') && !isAside(path));
  // Naming the class path keeps the teacher's CLASSPATH out.
  const classPath = [
    '-cp',
    [CLASSES, ...jars.map(({ path }) => pathTo(path)), '.'].join(delimiter),
  ];
  const options = ['-encoding', 'UTF-8', '-sourcepath', SOURCES, '-d', CLASSES, ...classPath];
  await build([await find('javac'), ...options, ...sources.map(({ path }) => path)]);
  return { command: [await find('java'), ...classPath, mainClassOf(main)] };
};

/** javac refuses a byte that is not UTF-8, even in a comment, and an underscore is legal anywhere. */
function inUtf8({ bytes }: SubmittedFile): Buffer {
  return Buffer.from(textOf(bytes).replace(/\ufffd+/g, '_'));
}

/** Since Java 25 a `main` may stand in no class, and then the file's name is the class's. */
function fileNameOf(file: SubmittedFile): string {
  return outlineOf(file).publicType ?? posix.parse(file.path).name.replace(/^\d|[^\w$]/g, '_');
}

function mainClassOf(file: SubmittedFile): string {
  const { inPackage, mains } = outlineOf(file);
  const name = fileNameOf(file);
  return inPackage + (mains.includes(name) ? name : mains[0] || name);
}
