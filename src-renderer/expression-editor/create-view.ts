import { acceptCompletion, autocompletion, closeCompletion, snippet } from '@codemirror/autocomplete';
import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { dropCursor, EditorView, keymap } from '@codemirror/view';
import { complete } from './completion.ts';
import { colours, underlines } from './marks.ts';
import { signatureHelp } from './signature-help.ts';
import { SNIPPET_TYPE } from './snippets.ts';

interface ViewOptions {
  readonly parent: HTMLElement;
  readonly text: string;
  readonly extension: Extension;
  readonly onChange: (text: string) => void;
  readonly onEnter: () => void;
}

/** Puts a snippet in place of the selection, or at `position`, and selects its first blank. */
export function insertSnippet(view: EditorView, template: string, position?: number): void {
  const { from, to } = view.state.selection.main;
  snippet(template)(view, null, position ?? from, position ?? to);
  view.focus();
}

const dropping = EditorView.domEventHandlers({
  dragover: ({ dataTransfer }) => dataTransfer?.types.includes(SNIPPET_TYPE),
  drop(event, view) {
    const template = event.dataTransfer?.getData(SNIPPET_TYPE);
    if (template) insertSnippet(view, template, view.posAtCoords(event, false));
    return Boolean(template);
  },
});

export function createView({ parent, text, extension, onChange, onEnter }: ViewOptions): EditorView {
  const enter = (view: EditorView): boolean => {
    closeCompletion(view);
    onEnter();
    return true;
  };
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      extension,
      history(),
      EditorView.lineWrapping,
      dropCursor(),
      dropping,
      colours,
      underlines,
      signatureHelp,
      autocompletion({ override: [complete], icons: false, optionClass: ({ type }) => `option-${type}` }),
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Enter', run: enter, shift: insertNewline },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
}
