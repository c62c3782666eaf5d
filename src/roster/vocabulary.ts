// The words of class lists in English, German, French, Spanish and Russian.
import { foldName } from '../core/names.ts';

/** Lower case, without accents or punctuation: `Prénom :` and `PRENOM` are the same. */
export function plain(text: string): string {
  return foldName(text)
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
  'first name, first names, given name, given names, fore name, forenames, f name',
  'Vorname, Vornamen, Rufname, prénom, prénoms, primer nombre, nombre de pila',
);

export const LAST_NAME = within(
  'last name, family name, surname, l name, Nachname, Familienname, Zuname',
  'nom de famille, apellido, apellidos, фамилия, фамилию',
);

/** The whole name, unless a column beside it holds one half. */
export const NAME = within(
  'name, names, full name, long name, real name, student name, player name, display name, nickname',
  'Namen, Schülername, Spielername, nom, noms, nombre, nombres, имя, имена, Ф И О, зовут',
  'heißt, heisst, llamas',
);

/** These head a column only when they stand alone: `Player 1` is a name. */
export const PERSON = new RegExp(
  `^${anyOf(
    'student, pupil, player, participant, entrant, learner, member, attendee, person, competitor',
    'ticket holder, registrant',
    'Schüler, Schülerin, Teilnehmer, Teilnehmerin, Teilnehmende, Spieler, Spielerin',
    'élève, étudiant, joueur, alumno, alumna, alumnado, estudiante, jugador, participante',
    'ученик, учащийся, учащиеся, студент, участник, игрок, обучающийся',
  )}(?: ?(?:s|es|e|a|as|in|innen|и|ы))?$`,
  'u',
);

/** These say which form of a name is meant, and not whose it is. */
export const QUALIFIER = new RegExp(
  `(?<=^| )${anyOf(
    'first, last, full, long, short, real, legal, preferred, display, and, of, the, your, s',
    'vor, und, des, der, et, de, du, y, del',
  )}(?= |$)`,
  'u',
);

/** In a row that names two people, these mark the one who plays. */
export const ENTRANT = within(
  'ticket, holder, attendee, guest, participant, registrant, student, pupil, player, child',
  'Teilnehmer, Teilnehmers, Schüler, Schülers, Kind, Kindes, élève, enfant, billet',
  'alumno, asistente, participante, участника, ученика, ребенка',
);

/** And these the one who paid or signed up, who plays only if nobody else is named. */
export const BUYER = within(
  'buyer, order, ordered, purchaser, purchased, payer, billing, invoice, customer, booker, booked',
  'booking, registered by, host, organiser, organizer, manager, coach, mother, father, emergency',
  'Käufer, Käufers, Besteller, Bestellers, Bestellung, Rechnung, acheteur, payeur, commande',
  'comprador, pedido, покупателя, заказчика, плательщика',
);

/** A name or an address under such a header is never the entrant's. */
export const SOMEONE_ELSE = within(
  'teacher, parent, guardian, Lehrer, Eltern, professeur, responsable, profesor, tutor, родителя',
);

/** What else a column holds. */
export const SOMETHING_ELSE = within(
  'id, #, №, no, nr, number, email, e mail, mail, address, phone, user, username, login, middle',
  'class, section, group, team, school, course, file, contact',
  'grade, score, points, date, time, timestamp, age, year, gender, notes',
  'Klasse, Gruppe, Schule, Kurs, Note, Punkte, Datum, Zeitstempel, Benutzername',
  'classe, groupe, équipe, école, courriel, horodateur, utilisateur',
  'clase, grupo, curso, equipo, correo, nota, fecha, usuario, número',
  'класс, группа, команда, школа, почта, оценка, дата, номер, отчество, пользователя',
);

/** What a gradebook puts in the name column that is nobody. */
export const NOBODY = new RegExp(
  `^${anyOf(
    'points possible, student test, test student, total, totals, grand total, sum, count',
    'average, class average, mean, median, Summe, Gesamt, Anzahl, Durchschnitt, Mittelwert',
    'moyenne, effectif, promedio, итого, всего, среднее',
    'date, due date, points, max points, maximum points, Datum, Punkte, fecha, puntos, дата, баллы',
  )}(?: \\d+(?: \\p{L}+)?)?$`,
  'u',
);

/** Stands for the missing half where someone has only one name. FNU is "first name unknown". */
export const NO_HALF = /^(?:[\p{P} ]+|[Nn]\/[Aa]|[FL]NU|N[FL]N)$/u;

/** GitHub Classroom's header for what the teacher calls a student. Its "name" is their profile's. */
export const TEACHERS_OWN = /^(?:roster )?identifier$/;
export const GITHUB = /^github /;

export const TITLE = within(
  'class, list, roster, tournament, Klasse, Klassenliste, Liste, Teilnehmerliste, Turnier',
  'classe, tournoi, clase, lista, torneo, класс, класса, список, турнир',
);
