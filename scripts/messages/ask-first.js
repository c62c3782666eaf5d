// The server shows this page in place of an exercise's answer. It has no script, so each language
// has a file of its own (src/server/http/guard-routes.ts).
import { languages } from '../../src/messages/languages.ts';

const FLAG = '<code dir="ltr">--allow-origin</code>';

const asHtml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The empty link leads to the same address, this time from a page of ours. */
export function askFirstPage(tag, { askFirst: { warning, goOn, forHost } }) {
  return `<!doctype html><html lang="${tag}" dir="${languages[tag].rightToLeft ? 'rtl' : 'ltr'}">
<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Regatta</title>
<p>${asHtml(warning)}</p>
<p><a href="">${asHtml(goOn)}</a></p>
<p>${asHtml(forHost).replace('{flag}', FLAG)}</p></html>`;
}
