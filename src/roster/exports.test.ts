import { describe, expect, test } from 'vitest';
import { unwrap } from '../core/result.ts';
import { readRoster } from './read.ts';

const read = (text, choices) => unwrap(readRoster(Buffer.from(text), choices));
const lines = (...rows) => rows.join('\r\n');
const BOTH = ['Åsa Lind', 'Noé Brun'];

describe('several tables', () => {
  const report = lines(
    'Overview',
    'Title,Chess hour',
    'Participants,2',
    '',
    'People',
    'Name,Joined,Left,Role',
    'Åsa Lind,9:00,9:40,Attendee',
    'Noé Brun,9:02,9:40,Attendee',
    '',
    'Comings and goings',
    'Name,In,Out',
    'Noé Brun,9:02,9:10',
    'Noé Brun,9:15,9:40',
    'Åsa Lind,9:00,9:40',
  );

  test.each([
    ['an attendance report', report],
    ['that report without its empty rows', report.replaceAll('\r\n\r\n', '\r\n')],
    ['that report with every other row empty', report.replaceAll('\r\n', '\r\n\r\n')],
    [
      'a meeting above its people',
      'Meeting ID,Topic,Start Time,Participants\n12,Chess hour,9:00,2\n\nName (Original Name),Duration,Guest\nÅsa Lind,40,Yes\nNoé Brun,38,Yes',
    ],
    [
      'a summary below them',
      'Name,Joined,Left,Role\nÅsa Lind,9:00,9:40,x\nNoé Brun,9:00,9:40,x\n\nSummary\nTitle,Chess hour\nLength,40m',
    ],
    [
      'a table of something else below them',
      'Name,Class\nÅsa Lind,9c\nNoé Brun,9c\n\nTeam,Points\nRed,3\nBlue,2',
    ],
    [
      'two classes under one header',
      'Class 9c\nName,Age\nÅsa Lind,14\n\nClass 9d\nName,Age\nNoé Brun,14',
    ],
    ['a long preamble', `${'Setting,on\n'.repeat(30)}\nName,Age\nÅsa Lind,14\nNoé Brun,14`],
    ['a row set apart', 'Name,Team,Role\nÅsa Lind,Team Red,Student\n\nNoé Brun,Team Blue,Teacher'],
  ])('%s', (_, text) => {
    expect(read(text)).toMatchObject({ names: BOTH, warnings: [] });
  });

  test('says so where they hold different people, and takes another', () => {
    const text = 'Staff\nName,Room\nKim Roe,4\n\nPupils\nFirst name,Surname\nÅsa,Lind\nNoé,Brun';
    expect(read(text)).toMatchObject({
      names: BOTH,
      warnings: [expect.stringMatching(/unclear which of 2 tables.*"Pupils"/)],
      tables: [
        { title: 'Staff', samples: ['Kim Roe'], chosen: false },
        { title: 'Pupils', chosen: true },
      ],
    });
    for (const table of ['1', 'staff']) {
      expect(read(text, { table })).toMatchObject({ names: ['Kim Roe'], warnings: [] });
    }
    expect(readRoster(Buffer.from(text), { table: '3' }).detail).toBe(
      'There is no table "3". Use 1 ("Staff"), 2 ("Pupils").',
    );
  });
});

describe('other names in a row', () => {
  test.each([
    [
      'Buyer first name,Buyer last name,Attendee first name,Attendee last name',
      'Kim,Roe,Åsa,Lind',
      'Lee,Fox,Noé,Brun',
    ],
    ['First name,Last name,Attendee name', 'Kim,Roe,Åsa Lind', 'Lee,Fox,Noé Brun'],
    ['Purchaser name,First name,Last name', 'Kim Roe,Åsa,Lind', 'Lee Fox,Noé,Brun'],
    ['Billing last name,First name,Last name', 'Roe,Åsa,Lind', 'Fox,Noé,Brun'],
    ['Buyer,Ticket holder', 'Kim Roe,Åsa Lind', 'Lee Fox,Noé Brun'],
    ['Order first name,Order last name,Seat', 'Åsa,Lind,1', 'Noé,Brun,2'],
    [
      'Vorname Besteller;Nachname Besteller;Vorname;Nachname',
      'Kim;Roe;Åsa;Lind',
      'Lee;Fox;Noé;Brun',
    ],
    ['Sponsor name,Name', 'Kim Roe,Åsa Lind', 'Kim Roe,Noé Brun'],
    ['Preferred first name,Last name', 'Åsa,Lind', 'Noé,Brun'],
    ['Student name,First name,Last name', 'Åsa Lind,Åsa,Lind', 'Noé Brun,Noé,Brun'],
    ['name;longName;foreName', 'LindAsa;Lind;Åsa', 'BrunNoe;Brun;Noé'],
    ['NAME;LONGNAME;FORENAME', 'LindAsa;Lind;Åsa', 'BrunNoe;Brun;Noé'],
    ['Name,Full name', 'alind,Åsa Lind', 'nbrun,Noé Brun'],
    ['Nickname,Real name', 'Ace,Åsa Lind', 'Nono,Noé Brun'],
    [
      'Attended,User Name (Original Name),Email',
      'Yes,Åsa Lind,a@example.org',
      'Yes,Noé Brun,n@example.org',
    ],
    ['alind,Åsa Lind', 'nbrun,Noé Brun'],
  ])('%s', (...rows) => {
    expect(read(lines(...rows))).toMatchObject({ names: BOTH, warnings: [] });
  });

  test('says so where either person may be meant', () => {
    const roster = read('Driver name,Navigator name\nÅsa Lind,Kim Roe\nNoé Brun,Lee Fox');
    expect(roster).toMatchObject({ names: BOTH, warnings: [expect.stringContaining('unclear')] });
  });

  test('takes logins where there is nothing else', () => {
    expect(read('Name,Class\nalind,9c\nnbrun,9c').names).toEqual(['alind', 'nbrun']);
  });
});

describe('one person listed twice', () => {
  test('is one entrant', () => {
    const roster = read(
      'Name,Email\nÅsa Lind,a@example.org\nNoé Brun,n@example.org\nåsa lind (phone),A@Example.org',
    );
    expect(roster).toMatchObject({
      names: BOTH,
      skipped: [{ row: 4, reason: 'the same person as in row 2' }],
      warnings: [],
    });
    expect(read('Kim <k@example.org>; Lee <l@example.org>; Kim <k@example.org>').names).toEqual([
      'Kim',
      'Lee',
    ]);
  });

  test.each([
    ['namesakes', 'Name,Email\nKim Roe,k@example.org\nKim Roe,kr@example.org'],
    ['siblings', 'Name,Email\nKim Roe,roe@example.org\nLee Roe,roe@example.org'],
    ['namesakes with one teacher', 'Name,Teacher email\nKim,t@example.org\nKim,t@example.org'],
  ])('is not what %s are', (_, text) => {
    expect(read(text).names).toHaveLength(2);
  });
});

describe('as a platform saves it', () => {
  const grades = (date, points) =>
    lines(
      'Last Name,First Name,Email Address,Essay',
      `${date},,,"Mar 2, 2027"`,
      `${points},,,40`,
      'Lind,Åsa,a@example.org,31',
      'Brun,Noé,n@example.org,',
    );
  test.each([
    ['rows that describe the columns', grades('Date', 'Points')],
    ['such rows in another language', grades('Termin', 'Punkty')],
    ['one such row', 'Name,Essay\nMax points,40\nÅsa Lind,31\nNoé Brun,2'],
    ['profiles', 'identifier,github_username,github_id,name\nÅsa Lind,al,7,Big Al\nNoé Brun,,,'],
    [
      'repositories',
      'assignment_name,github_username,roster_identifier,student_repository_name\nLoops,al,Åsa Lind,loops-al\nLoops,nb,Noé Brun,loops-nb',
    ],
  ])('with %s', (_, text) => {
    expect(read(text)).toMatchObject({ names: BOTH, warnings: [] });
  });

  test('profiles are read with a warning where the teacher has only numbers', () => {
    const roster = read('identifier,github_username,name\n41,al,Åsa Lind\n42,nb,Noé Brun');
    expect(roster).toMatchObject({ names: BOTH, warnings: [expect.stringContaining('unclear')] });
  });

  test.each(['.', '-', 'N/A', 'LNU', ''])('"%s" is no half of a name', (half) => {
    const text = `Last Name,First Name,Email\n${half},Dewi,\nNa,Li,l@example.org\nBudi,${half},b@example.org`;
    expect(read(text).names).toEqual(['Dewi', 'Li Na', 'Budi']);
  });
});
