// A platform says whose work a file is in the file's name. Each function here reads one's spelling.
import { momentOf } from './dates.ts';

/** A date and a time, as in `ada_20260303_2114_bot.py`, are not its two numbers. */
const CANVAS =
  /^(?:(?!LATE_anon_)(.*?)_)?(LATE_|late_)?(?!20\d{6}_(?:\d{4}|\d{6})_)((?<=_)[1-9]\d*|(?<=^|^LATE_)anon_[^\W_]{5})_(?:([1-9]\d{2,})_(.+)|((?:text|link)\.html))$/s;
/** Canvas drops the letters of some scripts, which may leave no name. */
const NAMELESS = /^(?=(LATE_)?\d{3,}_(?!20\d\d[01]\d[0-3]\d_)(\d{5,}_|(text|link)\.html$))/;
/** Canvas may add this to a second upload, in place of `-1`. */
const UUID = /-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}(?=\.\w+$)/;

export interface Label {
  readonly platform: 'Moodle' | 'Canvas' | 'Brightspace' | 'Blackboard';
  readonly name: string;
  readonly id: string;
  /** The name that the student gave it. Empty for a folder that holds the student's files. */
  readonly file: string;
  readonly late?: boolean;
  /** Where a download holds every attempt. The moment is NaN if it could not be read. */
  readonly attempt?: { readonly spelt: string; readonly moment: number };
  readonly serial?: number;
  /** The platform's own page of a text or a link that the student typed in. */
  readonly isTyped?: boolean;
}

export function labelOf(name: string): Label | undefined {
  // A teacher sets work aside with an underscore. Canvas drops the letters of some scripts.
  if (/^_(?!(LATE_)?\d+_)/.test(name)) return undefined;
  return moodle(name) ?? brightspace(name) ?? blackboard(name) ?? canvas(name);
}

/**
 * `Ada Byron_40117_assignsubmission_file_`, and in the flat form the file's name after it. A group's
 * work bears the group's name and number, but the default group has no number.
 */
function moodle(text: string): Label | undefined {
  const found = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*)|\.zip)?$/s.exec(text);
  if (!found) return undefined;
  const [, name = '', id = '', kind, file = ''] = found;
  const own = /^(\.zip)?$/.test(file) && text.endsWith('.zip') ? text : file;
  return { platform: 'Moodle', name, id, file: own, isTyped: kind !== 'file' };
}

/**
 * `byronada_LATE_5101_880012_grid.py`: the student's number, and then the upload's. Anonymous
 * grading leaves out the name, and puts `anon_ab3Xk` for the number.
 */
function canvas(text: string): Label | undefined {
  const found = CANVAS.exec(text.replace(NAMELESS, '_'));
  if (!found) return undefined;
  const [, name = '', late, id = '', serial = 0, file, page = ''] = found;
  const upload = {
    file: file?.replace(UUID, '') ?? page,
    serial: Number(serial),
    isTyped: file === undefined,
  };
  return { platform: 'Canvas', name, id, late: late !== undefined, ...upload };
}

/** `51234-8801 - Ada Byron - Mar 3, 2026 914 PM`, and in the flat form ` - bot.py` after it. */
function brightspace(text: string): Label | undefined {
  const [, id, rest] = /^(\d+)-\d+ - (.+)$/s.exec(text) ?? [];
  if (id === undefined || rest === undefined) return undefined;
  const parts = rest.split(/ ?- (?=\S)/);
  const dated = parts.findIndex((part, at) => at > 0 && /(?<!\d)20\d\d\D+\d/.test(part));
  if (dated < 0) return undefined;
  const spelt = parts[dated]!.replace(/\.zip$/i, '');
  const file = spelt === parts[dated] ? parts.slice(dated + 1).join(' - ') : text;
  const name = parts.slice(0, dated).join(' - ');
  return { platform: 'Brightspace', name, id, file, attempt: { spelt, moment: momentOf(spelt) } };
}

/**
 * `Task_abyron_attempt_2026-03-03-21-14-07_bot.py`, with "attempt" in the course's language. Task
 * and login may both hold underscores, so they are told apart later. A receipt has no `file`.
 */
function blackboard(text: string): Label | undefined {
  const found = /^(.+?_.+?)_[\p{L}\p{M} ]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/su.exec(text);
  if (!found) return undefined;
  const [, id = '', spelt = '', file = ''] = found;
  const attempt = { spelt, moment: Number(spelt.replaceAll('-', '')) };
  return { platform: 'Blackboard', name: id, id, file, attempt };
}
