import { printable } from '../../system/printable.ts';
import type { Verdict } from '../verdict.ts';
import { detailsOf, failuresOf, type Report, type Row } from './report.ts';

/** A suite for each solution, and a case for each check. */
export function asJunit({ exercise, solutions }: Report): string {
  const suites = solutions.flatMap((solution) => suiteOf(exercise, solution));
  const root = `<testsuites name="${exercise}">`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', root, ...suites, '</testsuites>', ''].join(
    '\n',
  );
}

function suiteOf(exercise: string, { target, problem, checks }: Row): string[] {
  const testCase = (name: string, content: string): string =>
    `    <testcase classname="${escaped(`${exercise} ${target}`)}" name="${escaped(name)}">${content}</testcase>`;
  const cases =
    problem === undefined
      ? checks.map((check) => testCase(`${check.id}: ${check.sentence}`, contentOf(check)))
      : [testCase('The solution can be reached.', `<error message="${escaped(problem)}"/>`)];
  const count = (status: Verdict['status']): number =>
    checks.filter((check) => check.status === status).length;
  const counts = `tests="${cases.length}" failures="${count('failed')}" errors="${problem ? 1 : 0}" skipped="${count('blocked')}"`;
  return [`  <testsuite name="${escaped(target)}" ${counts}>`, ...cases, '  </testsuite>'];
}

function contentOf(check: Verdict): string {
  const { status, failure, blockedBy } = check;
  if (blockedBy) return `<skipped message="waits for ${blockedBy}"/>`;
  if (!failure) return '';
  const text = failuresOf(check)
    .flatMap((each) => [...detailsOf(each), ...each.reproduce])
    .map(escaped)
    .join('\n');
  if (status === 'note') return `<system-out>${text}</system-out>`;
  return `<failure message="${escaped(`expected ${failure.expected}, got ${failure.got}`)}">${text}</failure>`;
}

/** XML has no way at all to write control codes, half of a surrogate pair, U+FFFE or U+FFFF. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
