import type { SubmittedFile } from '../files.ts';
import { codeOf, withoutStrings } from '../source-text.ts';

const LANDMARK =
  /[{}]|\bpublic\b|\bvoid\s+main\s*\(|\b(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\d_$]*)/gu;

export interface JavaOutline {
  /** With its dot, or empty. */
  readonly inPackage: string;
  /** Those that stand in no other. */
  readonly types: readonly string[];
  readonly publicType: string | undefined;
  /** The types that have a `main`, named as `Outer$Inner`. */
  readonly mains: readonly string[];
}

export function outlineOf(file: SubmittedFile): JavaOutline {
  const code = withoutStrings(codeOf(file));
  const open: string[] = [];
  const types: string[] = [];
  const mains: string[] = [];
  let declared = '';
  let publicAt = -1;
  for (const [landmark, type] of code.matchAll(LANDMARK)) {
    if (type) {
      declared = type;
      if (open.length === 0) types.push(type);
    } else if (landmark === '{') {
      open.push(declared);
      declared = '';
    } else if (landmark === '}') open.pop();
    else if (landmark !== 'public') mains.push(open.slice(0, 3).join('$'));
    else if (open.length === 0) publicAt = types.length;
  }
  const name = /^\s*package\s+([^\s;]+)/.exec(code)?.[1];
  return { inPackage: name ? `${name}.` : '', types, publicType: types[publicAt], mains };
}
