import { type Diagnostic as Mark, linter } from '@codemirror/lint';
import { Decoration, EditorView } from '@codemirror/view';
import { checkExpression, type Diagnostic, tokenize } from '../../src-shared/expression/index.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import { type ExpressionContext, expressionContext } from './context.ts';

/** Long enough that a word being typed is not called a mistake. */
export const COMPLAINT_MILLISECONDS = 400;

export const colours = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    tokenize(doc.toString()).map(({ kind, start, end }) =>
      Decoration.mark({ class: `token-${kind}` }).range(start, end),
    ),
  ),
);

/** While the user is typing, what is merely missing at the end is no mistake yet. */
export function complaints(
  text: string,
  { scope, expected }: ExpressionContext,
  isTyping: boolean,
): Diagnostic[] {
  const { length } = text.trimEnd();
  if (!scope || length === 0) return [];
  return checkExpression(text, scope, expected).diagnostics.filter(
    ({ start }) => !isTyping || start < length,
  );
}

function marksOf({ state, hasFocus }: EditorView): Mark[] {
  return complaints(state.doc.toString(), state.facet(expressionContext), hasFocus).map(
    ({ start, end, message }) => ({
      from: start,
      to: end,
      severity: 'error',
      message: inEditorWords(message),
    }),
  );
}

export const underlines = linter(marksOf, {
  delay: COMPLAINT_MILLISECONDS,
  needsRefresh: ({ state, startState, focusChanged }) =>
    focusChanged || state.facet(expressionContext) !== startState.facet(expressionContext),
});
