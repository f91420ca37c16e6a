import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsFor, writtenPairs } from '../../../src-renderer/editors/components/mapping-pairs.ts';
import { TEXT } from '../../../src-shared/data/types.ts';

const INPUT = ['a', 'B', 'c', '__proto__'].map((name) => ({ name, type: TEXT, component: 'Source' }));
const EXISTING = ['b', 'a', 'x', '__proto__'];
const column = fc.constantFrom(...INPUT.map(({ name }) => name));

test('columns that go by name need no settings', () => {
  expect(settingsFor(writtenPairs({}, INPUT), INPUT, undefined)).toEqual({});
});

test('a new destination gets exactly the pairs of the grid, in their order', async () => {
  const pairs = fc.array(fc.record({ column, to: fc.constantFrom('a', 'A', 'B', 'c', 'x', '') }));
  await fc.assert(
    fc.property(pairs, fc.boolean(), (wanted, onlyMapped) => {
      expect(writtenPairs(settingsFor(wanted, INPUT, undefined, onlyMapped), INPUT)).toEqual(wanted);
    }),
  );
});

test('an existing destination gets exactly the inputs that are chosen for its columns', async () => {
  const choices = fc.tuple(...EXISTING.map(() => fc.option(column)));
  await fc.assert(
    fc.property(choices, fc.boolean(), (chosen, onlyMapped) => {
      const wanted = chosen.flatMap((name, index) => (name ? [{ column: name, to: EXISTING[index] }] : []));
      expect(writtenPairs(settingsFor(wanted, INPUT, EXISTING, onlyMapped), INPUT, EXISTING)).toEqual(wanted);
    }),
  );
});
