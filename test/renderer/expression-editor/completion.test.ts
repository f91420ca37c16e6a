import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { expect, it } from 'vitest';
import { complete } from '../../../src-renderer/expression-editor/completion.ts';
import { expressionContext } from '../../../src-renderer/expression-editor/context.ts';
import { INT64, TEXT } from '../../../src-shared/data/types.ts';

const context = {
  scope: {
    columns: [
      { name: 'Ticker', type: TEXT, component: 'Source' },
      { name: 'Unit Price', type: INT64, component: 'Source' },
    ],
    variables: [{ name: 'User::Limit', type: INT64 }],
  },
  values: [
    [{ text: 'AMD', literal: '"AMD"', rows: 3 }],
    [
      { text: '100', literal: '100', rows: 2 },
      { text: null, literal: 'NULL(DT_I8)', rows: 1 },
    ],
  ],
};

/** The caret is at ¦. */
function offered(text) {
  const state = EditorState.create({ doc: text.replace('¦', ''), extensions: expressionContext.of(context) });
  return complete(new CompletionContext(state, text.indexOf('¦'), false))?.options.map(({ label }) => label);
}

it('offers columns, variables, functions and casts while a name is typed', () => {
  expect(offered('1 + Ti¦')).toEqual(
    expect.arrayContaining(['Ticker', '[Unit Price]', '@[User::Limit]', 'TRIM', 'DT_I4']),
  );
});

it.each([
  ['Ticker == ¦', ['"AMD"']],
  ['ticker != "A¦', ['"AMD"']],
  ['IN(Ticker, "X", ¦)', ['"AMD"']],
  ['[Unit Price] >= ¦', ['100']],
])('offers real values at %s', (text, values) => {
  expect(offered(text)).toEqual(values);
});

it.each(['[Unit Price] == 10¦', 'Ticker == "A"¦', 'Ticker == ¦"A"', 'SUBSTRING(Ticker, ¦', '"Ti¦'])(
  'offers nothing at %s',
  (text) => {
    expect(offered(text)).toBeUndefined();
  },
);
