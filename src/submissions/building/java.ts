import { delimiter, join, posix } from 'node:path';
import { decodeText } from '../../roster/decode.ts';
import { type SubmittedFile, writeFiles } from '../files.ts';
import { importGraph, reachedFrom } from '../finding/imports.ts';
import { isAside, workAmong } from '../finding/roles.ts';
import { languageOf } from '../languages.ts';
import { codeOf, withoutStrings } from '../source-text.ts';
import type { Builder } from './workspace.ts';

const SOURCES = '.sources';
const CLASSES = '.built';
const LANDMARK =
  /[{}]|\bpublic\b|\bvoid\s+main\s*\(|\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;

/** Only what the main class uses is compiled, so drafts, tests and module-info.java do no harm. */
export const java: Builder = async ({ copy, files, main, pathTo, find, build }) => {
  const work = workAmong(files).filter((file) => file !== main && languageOf(file) === 'java');
  const used = [...reachedFrom([main], importGraph([main, ...work]))];
  // Java wants a public class in a file of that name, but a student's file bears the student's.
  const sources = used.map((file, index) => ({
    path: `${SOURCES}/${index}/${outlineOf(file).fileName}.java`,
    bytes: inUtf8(file),
  }));
  writeFiles(sources, join(copy, posix.dirname(main.path)));
  const jars = files.filter(({ path }) => path.endsWith('.jar') && !isAside(path));
  // Naming the class path keeps the teacher's CLASSPATH out.
  const classPath = [
    '-cp',
    [CLASSES, ...jars.map(({ path }) => pathTo(path)), '.'].join(delimiter),
  ];
  const options = ['-encoding', 'UTF-8', '-sourcepath', SOURCES, '-d', CLASSES, ...classPath];
  await build([await find('javac'), ...options, ...sources.map(({ path }) => path)]);
  return { command: [await find('java'), ...classPath, outlineOf(main).mainClass] };
};

function inUtf8({ bytes }: SubmittedFile): Buffer {
  const decoded = decodeText(bytes);
  return decoded.ok ? Buffer.from(decoded.value.text) : bytes;
}

function outlineOf(file: SubmittedFile): { fileName: string; mainClass: string } {
  const code = withoutStrings(codeOf(file));
  const open: (string | undefined)[] = [];
  const mains: string[] = [];
  let declared: string | undefined;
  let isPublic = false;
  let publicName: string | undefined;
  for (const [landmark, type] of code.matchAll(LANDMARK)) {
    if (type) {
      declared = type;
      if (isPublic) publicName ??= type;
    } else if (landmark === '{') {
      open.push(declared);
      declared = undefined;
    } else if (landmark === '}') open.pop();
    else if (landmark === 'public') isPublic ||= open.length === 0;
    else mains.push(open.filter(Boolean).join('$'));
  }
  // Since Java 25 a `main` may stand in no class, and then the file's name is the class's.
  const fileName = publicName ?? (posix.parse(file.path).name.replace(/^\d|[^\w$]/g, '_') || '_');
  const name = mains.includes(fileName) ? fileName : mains[0] || fileName;
  const inPackage = /^\s*package\s+([^\s;]+)/.exec(code)?.[1];
  return { fileName, mainClass: inPackage ? `${inPackage}.${name}` : name };
}
