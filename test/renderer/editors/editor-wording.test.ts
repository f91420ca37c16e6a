import { expect, test } from 'vitest';
import { inEditorWords, noteOnText } from '../../../src-renderer/editors/editor-wording.ts';
import { check, csvSource, flowOf, run } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

test("the engine's messages name what an editor shows, not keys and flags", async () => {
  const flow = flowOf([csvSource(), { name: 'Sort', type: 'sort', from: 'Source', keys: [] }]);
  const { problems } = await check(scratch({ 'in.csv': 'a;b\n1;x\n' }), flow);
  expect(problems.map(({ message }) => inEditorWords(message))).toEqual([
    'Fields are separated by semicolons. Set “Delimiter” to change that.',
    'Choose a column to sort by.',
  ]);
});

test('and so do the failures of a run', async () => {
  const { failure } = await run(scratch({ 'in.csv': 'a,b\n1,2\n3\n4,5\n' }), flowOf([csvSource()]));
  expect(inEditorWords(failure.message)).toMatch(/redirect errors \(“On an error”\)\.$/);
});

test('a column that is not chosen yet is asked for', async () => {
  const flow = flowOf([csvSource(), { name: 'Sort', type: 'sort', from: 'Source', keys: [{ column: '' }] }]);
  const { problems } = await check(scratch({ 'in.csv': 'a,b\n1,x\n' }), flow);
  expect(problems.map(({ message }) => inEditorWords(message))).toEqual(['Choose a column.']);
});

test('only a column that looked like numbers says why it is text', async () => {
  const { components } = await check(
    scratch({ 'in.csv': 'city,amount\nOslo,1\nLyon,tbc\n' }),
    flowOf([csvSource()]),
  );
  expect(components[0].found.columns.map(({ whyText }) => noteOnText(whyText))).toEqual([
    undefined,
    expect.stringMatching(/"tbc".*“NULL values”/),
  ]);
});
