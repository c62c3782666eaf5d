// Pages that need nothing beside them, and in which whatever is not markup of ours stays text.
import { STYLE } from './style.ts';

/** It marks a page as one that a later run may replace. */
export const GENERATOR = '<meta name="generator" content="regatta check">';

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + markupOf(values[index])).join(''));
}

export function page(title: string, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${new Html(GENERATOR)}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Html(STYLE)}</style>
</head>
<body><main>${body}</main></body>
</html>
`.markup;
}

/** Wraps, so that a phone and a printer show all of it. */
export function block(lines: readonly string[]): Html {
  return html`<pre><code>${lines.join('\n')}</code></pre>`;
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (!content && content !== 0) return '';
  return `${content}`.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
