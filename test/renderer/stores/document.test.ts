import * as fc from 'fast-check';
import { createPinia } from 'pinia';
import { expect, test } from 'vitest';
import { blankFlow, useDocument } from '../../../src-renderer/stores/document.ts';

function openDocument() {
  const document = useDocument(createPinia());
  document.load({ flow: { ...blankFlow(), name: 'saved' }, path: null }, 'saved');
  return document;
}

test('undo, redo and the unsaved mark agree with two plain stacks', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom('edit', 'undo', 'redo'), { maxLength: 40 }), (steps) => {
      const document = openDocument();
      const [done, undone] = [[], []];
      for (const [index, step] of steps.entries()) {
        if (step === 'edit') {
          document.edit(`${index}`, { ...document.flow, name: `${index}` });
          done.push(`${index}`);
          undone.length = 0;
        } else {
          document[step]();
          const [from, to] = step === 'undo' ? [done, undone] : [undone, done];
          to.push(...from.splice(-1));
        }
        expect(document.flow.name).toBe(done.at(-1) ?? 'saved');
        expect([document.undoLabel, document.redoLabel]).toEqual([done.at(-1), undone.at(-1)]);
        expect(document.isUnsaved).toBe(done.length > 0);
      }
    }),
  );
});

test('an edit that changes nothing is no undo step', () => {
  const document = openDocument();
  document.edit('nothing', document.flow);
  expect(document.undoLabel).toBeUndefined();
});
