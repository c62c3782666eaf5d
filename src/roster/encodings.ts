/** What spreadsheets write when they do not write Unicode, by the language of their users. */
export const LANGUAGES: Readonly<Record<string, string>> = {
  'windows-1252': 'Western European',
  macintosh: 'Western European, from a Mac',
  'windows-1250': 'Polish, Czech, Hungarian, Romanian',
  'iso-8859-2': 'Polish, Czech, Hungarian (Latin-2)',
  'windows-1251': 'Russian, Ukrainian, Bulgarian',
  'x-mac-cyrillic': 'Russian, Ukrainian, from a Mac',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Estonian, Latvian, Lithuanian',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic, Persian',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
};

export function isUnicode(encoding: string): boolean {
  return encoding.startsWith('utf-');
}
