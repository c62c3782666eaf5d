import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGradebook } from '../../src/submissions/gradebook/gradebook.ts';
import { fileOf, zipOf } from './folders.ts';

const mark = (name, id, mark) => ({ name, id, mark });

function marked(content, marks, encoding = 'utf8') {
  const bytes = Buffer.from(content, encoding);
  const file = fileOf('grades.csv', bytes);
  const book = openGradebook(file);
  const said = book.write('Bots', marks).join('\n');
  expect(readFileSync(file)).toEqual(bytes);
  expect(book.output).toBe(file.replace('grades.csv', 'grades-marked.csv'));
  return { text: readFileSync(book.output, encoding), said };
}

/** What stands in «» is added. */
const before = (text) => text.replace(/«.*?»/g, '');
const after = (text) => text.replace(/[«»]/g, '');

test.each([
  [
    "Moodle's export, by name, since its ID number is another number",
    `"First name","Last name","ID number",Institution,"Email address","Quiz: One (Real)"«,Bots»
Zoé,"van der Berg",40118,,z@example.org,7.50«,81.25»
Bo,Chen,,,b@example.org,-«,0»
Cy,Absent,,,c@example.org,=1+1«,»
`,
    [mark('Zoe van der Berg', '40117', 81.25), mark('Chen Bo', '40118', 0)],
  ],
  [
    "Moodle's worksheet, in its own column and on its own scale",
    `\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (grade)","Feedback comments"\r
"Participant 40117","Sam Lee",Submitted,«16»,20.00,-,"Good,\r\n""very"" good"\r
"Participant 40118","Sam Lee",Submitted,«10.1»,20.00,-,\r
"Participant 40119","Cy Absent","No submission",3.00,20.00,-,\r
`,
    [mark('Sam Lee (40118)', '40118', 50.5), mark('Sam Lee (40117)', '40117', 80)],
  ],
  [
    "Moodle's worksheet in German",
    `ID,"Vollständiger Name",E-Mail-Adresse,Status,Bewertung,Bestwertung,"Bewertung kann geändert werden"
Teilnehmer/in7,"Jörg Weiß",j@example.org,Abgegeben,«"50,5"»,"100,00",Ja
Teilnehmer/in8,"Bo Chen",b@example.org,Abgegeben,,"100,00",Ja
`,
    [mark('Jörg Weiß', '7', 50.5)],
  ],
  [
    "Moodle's worksheet, for each member of a group whose number is also a student's",
    `Identifier,"Full name",Status,Group,Grade,"Maximum Grade"
"Participant 17","Ada Byron",Submitted,"Team 1",«40»,100.00
"Participant 18","Bo Chen",Submitted,Team_2,«80»,100.00
"Participant 19","Cy Ek",Submitted,Team_2,«80»,100.00
"Participant 20","Di Ng",Submitted,"Team 3",7.00,100.00
`,
    [mark('Team 1', '16', 40), mark('Team 2', '17', 80), mark('Team 3', '18', null)],
  ],
  [
    "Moodle's worksheet in French, for a group",
    `Identifiant,"Nom complet",Courriel,Statut,Groupe,Note,"Note maximale"
Participant17,"Zoé Petit",z@example.org,Remis,Bleus,,"20,00"
Participant18,"Léa Roux",l@example.org,Remis,Verts,«10»,"20,00"
`,
    [mark('Verts', '17', 50)],
  ],
  [
    "GitHub Classroom, for a team's repository",
    `github_username,student_repository_name,group_name«,Bots»
ada,bots-sea-dogs,Sea Dogs«,70»
bo,bots-sea-dogs,Sea Dogs«,70»
`,
    [mark('sea-dogs', 'sea-dogs', 70)],
  ],
  [
    'Canvas, before its totals',
    `Student,ID,SIS User ID,SIS Login ID,Section,Quiz (77)«,Bots»,Current Score,Final Score
,,,,,Manual Posting«,»,,
    Points Possible,,,,,10.00«,100»,(read only),(read only)
"Byron, Ada",5101,007,abyron,A,9.00«,70»,90,90
"Chen, Bo",5102,008,bchen,A,«,60»,,
"Student, Test",5199,,x,A,«,»,,`,
    [mark('kingada', '5101', 70), mark('Bo Chen', null, 60)],
  ],
  [
    'Brightspace, before the end of each line',
    `OrgDefinedId,Username,Last Name,First Name«,Bots Points Grade <Numeric MaxPoints:100>»,End-of-Line Indicator\r
#0071,#abyron,Byron,Ada«,70»,#\r
#51235,#slee,Lee,Sam«,60»,#\r
#51236,#slee2,Lee,Sam«,»,#\r
`,
    [mark('Ada Byron', '51234', 70), mark('Sam Lee', '51235', 60)],
  ],
  [
    'GitHub Classroom',
    `"assignment_name","github_username","roster_identifier","student_repository_name","points_awarded"«,"Bots"»
"bots","Ada-B","Byron, Ada","bots-Ada-B","0"«,"70"»
"bots","bo","","bots-bo","0"«,"60"»
`,
    [mark('ada-b', 'ada-b', 70), mark('bots-bo', null, 60)],
  ],
  [
    "a spreadsheet's copy, with a title and empty rows",
    'Classe 7b\n\nPrénom;Nom;Note«;Bots»\nZoé;Petit;7,5«;50,5»\n\nLéa;Roux«;;60»\n',
    [mark('Zoé Petit', null, 50.5), mark('roux_lea', null, 60)],
  ],
])('marks go into %s', (_, text, marks) => {
  const result = marked(before(text), marks);
  expect(result.text).toBe(after(text));
  expect(result.said).not.toContain('Not matched');
});

test("Blackboard's stays in UTF-16, with its tabs and quotes", () => {
  const text = `\ufeff"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Quiz [Total Pts: 10 Score] |77"«\t"Bots"»\r
"Иванова"\t"Анна"\t"a_ivanova"\t""\t"9.00"«\t"70"»\r\n`;
  expect(marked(before(text), [mark('Anna', 'a_ivanova', 70)], 'utf16le').text).toBe(after(text));
});

test('nobody is guessed', () => {
  const text =
    'Student,ID«,Bots»\nSam Lee,1«,»\nSam Lee,2«,»\nAda Byron,3«,»\nBo Chen,4«,10»\nDi Ng,5«,»\n';
  const { text: written, said } = marked(before(text), [
    mark('Bo Chen', '4', 10),
    mark('Sam Lee', null, 20),
    mark('Ada', null, 30),
    mark('Ada Byron', '9', 40),
    mark('chen bo', null, 50),
    mark('Di Ng', null, 60),
    mark('ng_di', null, 70),
  ]);
  expect(written).toBe(after(text));
  expect(said.split('\n').slice(1)).toEqual([
    'Not matched in the gradebook: Sam Lee (rows 2, 3 all fit).',
    'Not matched in the gradebook: Ada (no row has that id or name).',
    'Not matched in the gradebook: Ada Byron (no row has that id or name).',
    'Not matched in the gradebook: chen bo (row 5 also fits Bo Chen).',
    'Not matched in the gradebook: Di Ng (row 6 also fits ng_di).',
    'Not matched in the gradebook: ng_di (row 6 also fits Di Ng).',
    'In the gradebook, with no new mark: Sam Lee; Sam Lee; Ada Byron; Di Ng.',
  ]);
});

test('a group that the gradebook lacks does not mark the student who has its number', () => {
  const text = 'Student,ID,Group«,Bots»\nAda,1,Reds«,10»\nBo,2,Greens«,»\n';
  const { text: written, said } = marked(before(text), [
    mark('Reds', '7', 10),
    mark('Blues', '2', 20),
  ]);
  expect([written, said]).toEqual([
    after(text),
    expect.stringContaining('Blues (its number is that of Bo)'),
  ]);
});

const WORKSHEET = 'Identifier,Full name,Status,Grade,Maximum Grade\n';

test('nor does it where the worksheet has no groups at all', () => {
  const text = `${WORKSHEET}Participant 1,Ada,,,100.00\nParticipant 2,Bo,,«20»,100.00\n`;
  expect(marked(before(text), [mark('Reds', '1', 10), mark('Bo', '2', 20)]).text).toBe(after(text));
});

test('anonymous work is matched by its number', () => {
  const text = 'Identifier,Status,Grade,Maximum Grade\nParticipant 1,Submitted,«10»,100.00\n';
  expect(marked(before(text), [mark('Participant', '1', 10)]).text).toBe(after(text));
});

test.each([
  [true, 'Submitted for grading - 3 mins 31 secs late - Released -  - '],
  [true, 'Zur Bewertung abgegeben - 1 Tag 2 Stunden später'],
  [false, 'Submitted for grading - Graded -  - '],
  [false, 'Submitted for grading - Extension granted until: Monday, 2 March 2026, 9:00 AM'],
  [false, 'Draft (not submitted) - Assignment is overdue by: 3 days'],
])("Moodle's worksheet tells lateness: %s for %s", (late, status) => {
  const book = openGradebook(fileOf('a.csv', `${WORKSHEET}Participant 1,Ada,"${status}",,100.00`));
  expect(book.withLateness([{ name: 'Ada', id: '1', late: false }])[0].late).toBe(late);
});

test('a column of the same title is filled again, and that is said', () => {
  const { text, said } = marked('Student,ID,Bots\nAda,1,5\n', [mark('Ada', '1', 6)]);
  expect([text, said]).toEqual([
    'Student,ID,Bots\nAda,1,6\n',
    expect.stringContaining('replace 1 earlier grade'),
  ]);
});

test("another class's gradebook is refused before the run", () => {
  const book = openGradebook(fileOf('grades.csv', 'Student,ID\nAda,1\n'));
  expect(() => book.check([mark('Bo', '2')])).toThrow('No row of the gradebook');
  expect(book.check([mark('Ada', '1'), mark('Bo', '2')])).toEqual([expect.stringContaining('Bo')]);
});

test.each([
  [zipOf({ 'xl/workbook.xml': '<workbook/>' }), 'export it as CSV'],
  ['', 'no row of column headings'],
  ['Student,ID\n', 'no students'],
  ['x,y\n1,2\n', 'no column of names'],
  ['Student,ID\n"Ada,1\nBo,2\n', 'row 2 has a quotation mark'],
  ['Identifier,Full name,Grade,Scale\nParticipant 1,Ada,,"Fail\nPass"\n', 'graded in points'],
])('what is no gradebook is refused (%#)', (content, words) => {
  expect(() => openGradebook(fileOf('grades.csv', content))).toThrow(words);
});
