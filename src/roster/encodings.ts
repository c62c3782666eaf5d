/** What spreadsheets write when they do not write Unicode. `nameEncoding` says whose they are. */
export const ENCODINGS = [
  'windows-1252',
  'macintosh',
  'windows-1250',
  'iso-8859-2',
  'windows-1251',
  'x-mac-cyrillic',
  'windows-1253',
  'windows-1254',
  'windows-1257',
  'windows-1255',
  'windows-1256',
  'windows-1258',
  'windows-874',
  'shift_jis',
  'gbk',
  'big5',
  'euc-kr',
] as const;

export function isUnicode(encoding: string): boolean {
  return encoding.startsWith('utf-');
}
