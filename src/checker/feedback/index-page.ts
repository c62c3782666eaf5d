import { counted } from '../../core/words.ts';
import { type Report, type Row, whatRan } from '../report/report.ts';
import { type Html, html, page } from './html.ts';

/** For the teacher: what the class as a whole got wrong, and the way to each student's page. */
export function indexPage(report: Report, fileOf: (row: Row) => string): string {
  const { exercise, seed, requirements, solutions, unchecked } = report;
  const link = (row: Row, id?: string): Html =>
    html`<a href="${encodeURIComponent(fileOf(row))}${id && `#${id}`}"><bdi>${row.name}</bdi></a>`;
  const having = (id: string, status: string): Row[] =>
    solutions.filter(({ checks }) =>
      checks.some((check) => check.id === id && check.status === status),
    );
  const judged = solutions.filter(({ problem }) => problem === undefined).length;
  const faults = requirements
    .map((requirement) => ({ ...requirement, failing: having(requirement.id, 'failed') }))
    .filter(({ failing }) => failing.length > 0)
    .sort((a, b) => b.failing.length - a.failing.length)
    .map(({ id, sentence, failing }) => {
      const waiting = having(id, 'blocked').length;
      const names = failing.map((row, index) => [index > 0 && ', ', link(row, id)]);
      return html`<tr><td>${sentence} <small>${id}<br>${names}${waiting > 0 && `. Not judged for ${waiting} more.`}</small></td>
<td class="bar">${failing.length} of ${judged}<span style="width:${Math.round((100 * failing.length) / judged)}%"></span></td></tr>`;
    });
  const students = solutions.map((row) => {
    const failed = row.checks.filter(({ status }) => status === 'failed').map(({ id }) => id);
    const details = [row.id, row.late && 'late'].filter(Boolean).join(', ');
    return html`<tr><td class="number">${link(row)}<br><small>${details}</small></td><td class="number"><b>${row.mark ?? 'none'}</b></td>
<td>${row.problem ?? (failed.join(', ') || 'Nothing')}<br><small>${[whatRan(row), ...row.notes].filter(Boolean).join('. ')}</small></td></tr>`;
  });
  const marks = solutions.flatMap(({ mark }) => mark ?? []);
  const mean = Math.round(marks.reduce((sum, mark) => sum + mark, 0) / marks.length);
  const passed = solutions.filter(({ status }) => status === 'passed').length;
  return page(
    `The class: ${exercise}`,
    html`<header><div><h1>The class</h1><p class="faint">${exercise}, with the seed ${seed}</p></div>
${marks.length > 0 && html`<p class="mark"><b>${mean}</b> mean mark</p>`}</header>
<p>${counted(solutions.length, 'solution')}: ${passed} passed, ${judged - passed} failed, and ${solutions.length - judged} could not be checked.
This page names every student, so keep it to yourself.</p>
${unchecked.length > 0 && html`<p class="bad">The run was interrupted before these were checked: ${unchecked.join(', ')}.</p>`}
${faults.length > 0 && html`<h2>What the class got wrong</h2><table><tr><th>Requirement</th><th>Failed by</th></tr>${faults}</table>`}
<h2>Each student</h2><table><tr><th>Student</th><th>Mark</th><th>To mend</th></tr>${students}</table>`,
  );
}
