import { type Diagnostic, linter } from '@codemirror/lint';
import { Decoration, EditorView } from '@codemirror/view';
import { checkExpression, tokenize } from '../../src-shared/expression/index.ts';
import { expressionContext } from './context.ts';

/** Long enough that a word being typed is not called a mistake. */
export const COMPLAINT_MILLISECONDS = 400;

export const colours = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    tokenize(doc.toString()).map(({ kind, start, end }) =>
      Decoration.mark({ class: `token-${kind}` }).range(start, end),
    ),
  ),
);

function diagnosticsOf({ state }: EditorView): Diagnostic[] {
  const text = state.doc.toString();
  const { scope, expected } = state.facet(expressionContext);
  if (!scope || text.trim() === '') return [];
  return checkExpression(text, scope, expected).diagnostics.map(({ start, end, message }) => ({
    from: start,
    to: end,
    severity: 'error',
    message,
  }));
}

export const underlines = linter(diagnosticsOf, {
  delay: COMPLAINT_MILLISECONDS,
  needsRefresh: ({ state, startState }) =>
    state.facet(expressionContext) !== startState.facet(expressionContext),
});
