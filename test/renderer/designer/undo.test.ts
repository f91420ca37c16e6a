import * as fc from 'fast-check';
import { createPinia } from 'pinia';
import { expect, test } from 'vitest';
import { useDocument } from '../../../src-renderer/stores/document.ts';
import { formatFlow } from '../../../src-shared/flow/flow-text.ts';
import { applyEdit, edits, START } from '../../shared/flow/edits/random-edits.ts';

test('undo returns each earlier flow as it was saved then, and redo each later one', async () => {
  await fc.assert(
    fc.property(edits, (steps) => {
      const document = useDocument(createPinia());
      document.load({ flow: START, path: null }, 'saved');
      const texts = [formatFlow(START)];
      for (const step of steps) {
        const next = applyEdit(document.flow, step);
        if (next !== document.flow) texts.push(formatFlow(next));
        document.edit(step.kind, next);
      }
      const walk = (step) => texts.slice(1).map(() => (step(), formatFlow(document.flow)));
      expect(walk(document.undo)).toEqual(texts.toReversed().slice(1));
      expect(document.isUnsaved).toBe(false);
      expect(walk(document.redo)).toEqual(texts.slice(1));
    }),
    { numRuns: 30 },
  );
});
