import './editor.css';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type BotSource, MAX_SOURCE_BYTES } from '../../kit/source.ts';
import { spoken } from '../language/speaker.ts';
import { editing, phrases, reading } from './editor-parts.ts';

interface Props extends BotSource {
  readonly label: string;
  /** Counted from 1. It is marked, and scrolled to. */
  readonly faultyLine?: number | undefined;
  /** Such as `board.unknown`, to offer while typing. */
  readonly completions?: readonly string[];
  /** Without this the code can only be read. */
  readonly onChange?: (source: string) => void;
  readonly onTooLong?: () => void;
  readonly onRun?: () => void;
}

const fromOutside = Annotation.define<true>();
const [settings, marks] = [new Compartment(), new Compartment()];
const FAULTY = Decoration.line({ class: 'faulty-line' });

/** Give it a `key` for each document, so that undoing never brings in another's text. */
export function Editor(props: Props): ReactNode {
  const { language, source, label, faultyLine, completions = [], onChange } = props;
  const parent = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView>();
  const changed = useEffectEvent((text: string) => onChange?.(text));
  const tooLong = useEffectEvent(() => props.onTooLong?.());
  const run = useEffectEvent(() => props.onRun?.());

  const firstState = useEffectEvent((): EditorState => {
    const writing: Extension = [
      keymap.of([
        {
          key: 'Mod-Enter',
          run: () => {
            run();
            return true;
          },
        },
      ]),
      editing(completions),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => {
        const fits = !docChanged || new Blob([newDoc.toString()]).size <= MAX_SOURCE_BYTES;
        if (!fits) tooLong();
        return fits;
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isOwn = !transactions.some((each) => each.annotation(fromOutside));
        if (docChanged && isOwn) changed(state.doc.toString());
      }),
    ];
    const use = onChange ? writing : EditorState.readOnly.of(true);
    const extensions = [use, reading(language), settings.of([]), marks.of([])];
    return EditorState.create({ doc: source, extensions });
  });
  useEffect(() => {
    const made = new EditorView({ state: firstState(), parent: parent.current! });
    setView(made);
    return () => made.destroy();
  }, []);

  const { tag } = spoken;
  useEffect(() => {
    const attributes = EditorView.contentAttributes.of({
      'aria-label': label,
      lang: tag,
      tabindex: '0',
    });
    view?.dispatch({ effects: settings.reconfigure([phrases(), attributes]) });
  }, [view, label, tag]);

  useEffect(() => {
    if (!view || view.state.doc.toString() === source) return;
    const changes = { from: 0, to: view.state.doc.length, insert: source };
    view.dispatch({ changes, annotations: fromOutside.of(true), filter: false });
  }, [view, source]);

  useEffect(() => {
    if (!view) return;
    const { doc } = view.state;
    const at = faultyLine && faultyLine <= doc.lines ? doc.line(faultyLine).from : undefined;
    const marked = Decoration.set(at === undefined ? [] : FAULTY.range(at));
    const scroll = at === undefined ? [] : [EditorView.scrollIntoView(at)];
    view.dispatch({ effects: [marks.reconfigure(EditorView.decorations.of(marked)), ...scroll] });
  }, [view, faultyLine]);

  return <div ref={parent} className="editor" dir="ltr" />;
}
