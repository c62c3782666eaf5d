import {
  autocompletion,
  type CompletionSource,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { BotLanguage } from '../../kit/source.ts';
import { t } from '../language/speaker.ts';

const LANGUAGES = {
  python: () => [python(), indentUnit.of('    ')],
  javascript: () => [javascript(), indentUnit.of('  ')],
};

/** CodeMirror's own words, by which it looks them up. */
const PHRASE_KEYS = {
  Find: 'find',
  Replace: 'replaceWith',
  next: 'next',
  previous: 'previous',
  all: 'all',
  'match case': 'matchCase',
  regexp: 'regexp',
  'by word': 'byWord',
  replace: 'replace',
  'replace all': 'replaceAll',
  close: 'close',
  'Go to line': 'goToLine',
  go: 'go',
  'current match': 'currentMatch',
  'on line': 'onLine',
  'replaced $ matches': 'replacedMatches',
  'replaced match on line $': 'replacedOnLine',
  Completions: 'completions',
  'Control character': 'controlCharacter',
  'Selection deleted': 'selectionDeleted',
} as const;

export function phrases(): Extension {
  const said = Object.entries(PHRASE_KEYS).map(([key, id]) => [
    key,
    t(`editor.${id}`, { value: '$' }),
  ]);
  return EditorState.phrases.of(Object.fromEntries(said));
}

export function reading(language: BotLanguage): Extension {
  return [
    LANGUAGES[language](),
    lineNumbers(),
    syntaxHighlighting(classHighlighter),
    highlightSpecialChars(),
    EditorView.lineWrapping,
  ];
}

export function editing(completions: readonly string[]): Extension {
  const offer: CompletionSource = (context) => {
    const typed = context.matchBefore(/\w+\.\w*/);
    return typed && { from: typed.from, options: completions.map((label) => ({ label })) };
  };
  return [
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    EditorState.languageData.of(() => [{ autocomplete: offer }]),
    keymap.of([
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
  ];
}
