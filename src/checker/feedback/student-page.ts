import { failuresOf, passesOf, type Report, type Row, whatRan } from '../report/report.ts';
import type { Failure } from '../search.ts';
import { forShell } from '../solutions/solution.ts';
import { counts, type Verdict } from '../verdict.ts';
import { drawn } from './drawing.ts';
import { block, type Html, html, page } from './html.ts';
import { reproduction } from './reproduction.ts';

const CAUSES = {
  slip: 'A slip: your meaning was plain, so it costs only this requirement.',
  'leftover state':
    'An earlier game left something behind. Look for what a new game does not reset.',
};

/** It is given no other student's row, so it can show nothing of theirs. */
export function studentPage(report: Omit<Report, 'solutions' | 'unchecked'>, row: Row): string {
  const { name, mark, late, checks, problem } = row;
  const having = (status: Verdict['status']): Verdict[] =>
    checks.filter((check) => check.status === status);
  const section = (
    title: string,
    verdicts: readonly Verdict[],
    content: (each: Verdict) => Html,
    list?: string,
  ): Html | false =>
    verdicts.length > 0 &&
    html`<h2>${title}</h2>${list ? html`<ul class="${list}">${verdicts.map(content)}</ul>` : verdicts.map(content)}`;
  const card = (verdict: Verdict): Html => cardOf(verdict, report, row);
  const waiting = ({ sentence, blockedBy }: Verdict): Html =>
    html`<li>${sentence} <small>It waits for <a href="#${blockedBy}">${blockedBy}</a>.</small></li>`;
  const held = `${passesOf(report, row)} of ${report.requirements.length} requirements hold.`;
  const isSpared = having('blocked').some(({ id }) => id === 'random') && mark !== 0;
  return page(
    `${name}: ${report.exercise}`,
    html`<header><div><h1><bdi>${name}</bdi></h1>
<p class="faint">${report.exercise}${late && ', handed in late'}</p></div>
<p class="mark">${mark === null ? 'No mark yet' : html`<b>${mark}</b> of 100`}</p></header>
${problem === undefined ? html`<p>${row.status === 'passed' ? `Well done: ${held}` : held}${isSpared && ' Random games are left out of your mark, so that no fault costs you twice.'}</p>` : trouble(row)}
${section('What to mend', having('failed'), card)}
${section(
  'What can be judged once that is mended',
  having('blocked').filter((each) => counts(each, report)),
  waiting,
  'waits',
)}
${section(
  'What holds',
  having('passed').filter((each) => counts(each, report) || each.kind === 'extra'),
  ({ sentence }) => html`<li>${sentence}</li>`,
  'holds',
)}
${section(
  'Extra tasks, which cost you nothing',
  having('note').filter(({ kind }) => kind === 'extra'),
  card,
)}
${method(report, row)}`,
  );
}

function trouble({ problem = '', mark, output }: Row): Html {
  const sentence = problem.charAt(0).toUpperCase() + problem.slice(1).replace(/\.?$/, '.');
  return html`<article><h3>Your work could not be checked</h3>
<p>${sentence}</p>
${mark === null && html`<p>The cause may lie in how it was checked, so you have no mark yet.</p>`}
${output && html`<h4>What it printed</h4>${block([output])}`}</article>`;
}

function cardOf(
  verdict: Verdict,
  report: Pick<Report, 'exercise' | 'requirements'>,
  row: Row,
): Html {
  const { id, sentence, status } = verdict;
  const weight = report.requirements.find((each) => each.id === id)?.weight ?? 1;
  return html`<article id="${id}" class="${status === 'note' && 'optional'}"><h3>${sentence}</h3>
<small>${id}${weight !== 1 && `, of weight ${weight}`}</small>
${failuresOf(verdict).map((failure) => caseOf(failure, report.exercise, row))}</article>`;
}

function caseOf(failure: Failure, exercise: string, row: Row): Html {
  const { request, expected, got, cause, scene, output } = failure;
  return html`<div class="case">${scene && drawn(scene, exercise)}<dl>
<dt>Asked</dt><dd><code>${request}</code></dd>
<dt>Expected</dt><dd class="good"><code>${expected}</code></dd>
<dt>Got</dt><dd class="bad"><code>${got}</code></dd>
${cause && html`<dt>Cause</dt><dd>${CAUSES[cause]}</dd>`}</dl></div>
${output && html`<h4>What your program printed at that moment</h4>${block([output])}`}
<h4>See it for yourself</h4>${reproduction(failure, row)}`;
}

function method(
  { exercise, seed, strict, extras }: Pick<Report, 'exercise' | 'seed' | 'strict' | 'extras'>,
  row: Row,
): Html {
  const ran = whatRan(row);
  const flags = `${extras ? ' --extras' : ''}${strict ? ' --strict' : ''}`;
  const routes = row.routes?.map(
    ({ name, route }) => html`<p>For ${name}, it was sent <code>${route}</code></p>`,
  );
  const isGuess = row.routes?.some(({ source }) => source === 'guess');
  return html`<h2>How it was checked</h2>
${ran && html`<p>What ran: <code>${ran}</code></p>`}${row.notes.map((note) => html`<p>${note}</p>`)}${routes}
${isGuess && html`<p>No shape that was tried got through. If your routes are your own, give them under <code>"routes"</code> in a <code>regatta.json</code>.</p>`}
<p>With Regatta installed, this checks your folder again:</p>${block([`regatta check ${exercise} . --seed ${forShell(seed)}${flags}`])}`;
}
