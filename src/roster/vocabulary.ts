// The words of class lists in English, German, French, Spanish and Russian.

/** Lower case, without accents or punctuation: `Prénom :` and `PRENOM` are the same. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}№#]+/gu, ' ')
    .trim();
}

function anyOf(...lines: string[]): string {
  const words = lines.flatMap((line) => line.split(', ')).map(plain);
  return `(?:${words.map((word) => word.replaceAll(' ', ' ?')).join('|')})`;
}

function within(...lines: string[]): RegExp {
  return new RegExp(`(?:^| )${anyOf(...lines)}\\d?(?: |$)`, 'u');
}

export const FIRST_NAME = within(
  'first name, first names, given name, given names, forename, forenames, f name',
  'Vorname, Vornamen, Rufname, prénom, prénoms, primer nombre, nombre de pila',
);

export const LAST_NAME = within(
  'last name, family name, surname, l name, Nachname, Familienname, Zuname',
  'nom de famille, apellido, apellidos, фамилия, фамилию',
);

/** The whole name, unless a column beside it holds one half. */
export const NAME = within(
  'name, names, full name, student name, player name, display name, nickname',
  'Namen, Schülername, Spielername, nom, noms, nombre, nombres, имя, имена, Ф И О, зовут',
  'heißt, heisst, llamas',
);

/** These head a column only when they stand alone: `Player 1` is a name. */
export const PERSON = new RegExp(
  `^${anyOf(
    'student, pupil, player, participant, entrant, learner, member, attendee, person, competitor',
    'Schüler, Schülerin, Teilnehmer, Teilnehmerin, Teilnehmende, Spieler, Spielerin',
    'élève, étudiant, joueur, alumno, alumna, alumnado, estudiante, jugador, participante',
    'ученик, учащийся, учащиеся, студент, участник, игрок, обучающийся',
  )}(?: ?(?:s|es|e|a|as|in|innen|и|ы))?$`,
  'u',
);

/** Whose name it is, if not the entrant's, or what else a column holds. */
export const SOMETHING_ELSE = within(
  'id, #, №, no, nr, number, email, e mail, mail, address, phone, user, username, login, middle',
  'class, section, group, team, school, course, file, teacher, parent, guardian, contact',
  'grade, score, points, date, time, timestamp, age, year, gender, notes',
  'Klasse, Gruppe, Schule, Kurs, Note, Punkte, Datum, Zeitstempel, Lehrer, Eltern, Benutzername',
  'classe, groupe, équipe, école, courriel, horodateur, utilisateur, professeur, responsable',
  'clase, grupo, curso, equipo, correo, nota, fecha, usuario, profesor, tutor, número',
  'класс, группа, команда, школа, почта, оценка, дата, номер, отчество, пользователя, родителя',
);

/** What a gradebook puts in the name column that is nobody. */
export const NOBODY = new RegExp(
  `^${anyOf(
    'points possible, student test, test student, total, totals, grand total, sum, count',
    'average, class average, mean, median, Summe, Gesamt, Anzahl, Durchschnitt, Mittelwert',
    'moyenne, effectif, promedio, итого, всего, среднее',
  )}(?: \\d+(?: \\p{L}+)?)?$`,
  'u',
);

export const TITLE = within(
  'class, list, roster, tournament, Klasse, Klassenliste, Liste, Teilnehmerliste, Turnier',
  'classe, tournoi, clase, lista, torneo, класс, класса, список, турнир',
);
