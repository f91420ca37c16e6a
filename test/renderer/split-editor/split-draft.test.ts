import { expect, it } from 'vitest';
import { formatShare } from '../../../src-renderer/ui/share.ts';
import {
  applyDraft,
  clashingNames,
  draftOf,
  newCase,
  outputNames,
} from '../../../src-renderer/split-editor/split-draft.ts';
import { csvSource, flowOf, output, split, toTable } from '../../support/flows.ts';

const before = split({ A: 'x > 1', B: 'x > 2' });
const flow = flowOf([
  csvSource(),
  before,
  ...['A', 'B', 'Default'].map((name) => toTable(`To ${name}`, output('Split', name))),
]);

function pathsAfter(change) {
  const draft = draftOf(before);
  change(draft);
  const [, , ...tables] = applyDraft(flow, 'Load', before, draft).tasks[0].components;
  return Object.fromEntries(tables.map(({ name, from }) => [name, from?.output]));
}

it('keeps each path with its case when cases swap names and places', () => {
  const paths = pathsAfter((draft) => {
    [draft.cases[0].output, draft.cases[1].output, draft.defaultOutput] = ['B', 'A', 'Rest'];
    draft.cases.reverse();
  });
  expect(paths).toEqual({ 'To A': 'B', 'To B': 'A', 'To Default': 'Rest' });
});

it('drops the path of a removed case, and adds a table for a case that wants one', () => {
  const paths = pathsAfter((draft) =>
    draft.cases.splice(1, 1, newCase(), newCase({ output: 'C', condition: 'x > 3', wantsTable: true })),
  );
  expect(paths).toEqual({ 'To A': 'A', 'To B': undefined, 'To Default': 'Default', C: 'C' });
});

it('names a case after its value or its place, never as another output', () => {
  const cases = ['T == "AMD"', 'T == " amd"', 'T == "default"', 'N > 1', 'T == ""'].map((condition) =>
    newCase({ condition }),
  );
  expect(outputNames({ ...before, cases })).toEqual(['AMD', 'amd 2', 'default 2', 'Case 4', 'Blank']);
});

it('finds names that clash in any letter case', () => {
  const cases = ['a', 'A', 'error output', 'b'].map((name) => newCase({ output: name }));
  expect(clashingNames({ ...before, cases })).toEqual(new Set(['a', 'error output']));
});

it('never rounds a share to none or all', () => {
  expect([0, 1, 2500, 9999, 10_000].map((part) => formatShare(part, 10_000))).toEqual([
    '0%',
    '<0.1%',
    '25.0%',
    '>99.9%',
    '100%',
  ]);
});
