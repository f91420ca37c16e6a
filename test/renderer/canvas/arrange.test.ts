import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrange } from '../../../src-renderer/canvas/arrange.ts';
import { boundsOf, overlaps } from '../../../src-renderer/canvas/geometry.ts';

const node = (name, more = {}) => ({ name, role: 'task', loose: [], ...more });

function fanOf(count) {
  const ends = Array.from({ length: count }, (_, index) => `End ${index}`);
  return [
    ['Split', ...ends].map((name) => node(name)),
    ends.map((target) => ({ source: 'Split', target })),
    ends,
  ];
}

test.each([
  ['laid out', new Map()],
  ['added below a split that the user placed', new Map([['Split', { x: 400, y: 80 }]])],
])('outputs that are %s read in their own order', (_, stored) => {
  for (const count of [4, 100]) {
    const [nodes, links, ends] = fanOf(count);
    const { absolute } = arrange(nodes, links, stored);
    const inReadingOrder = [...absolute].sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
    expect(inReadingOrder.map(([name]) => name)).toEqual(['Split', ...ends]);
    expect(boundsOf([...absolute.values()]).width).toBeLessThan(2500);
  }
});

const drafts = fc.array(
  fc.record({
    isContainer: fc.boolean(),
    parent: fc.nat(12),
    sources: fc.array(fc.nat(12), { maxLength: 2 }),
    loose: fc.nat(7),
    position: fc.option(
      fc.record({ x: fc.integer({ min: -300, max: 600 }), y: fc.integer({ min: -300, max: 600 }) }),
    ),
  }),
  { maxLength: 14, size: 'max' },
);

test('whatever is stored, cycles too, nothing overlaps, containers hold their tasks, and storing the result keeps it', async () => {
  await fc.assert(
    fc.property(drafts, (all) => {
      const nodes = all.map(({ isContainer, parent, loose }, index) =>
        node(`${index}`, {
          role: isContainer ? 'container' : 'task',
          parent: parent < index && all[parent].isContainer ? `${parent}` : undefined,
          loose: Array(loose).fill({}),
        }),
      );
      const links = all.flatMap(({ sources }, index) =>
        sources.map((source) => ({ source: `${source}`, target: `${index}` })),
      );
      const stored = new Map(
        all.flatMap(({ position }, index) => (position ? [[`${index}`, position]] : [])),
      );
      const { absolute, relative } = arrange(nodes, links, stored);
      for (const { name, parent } of nodes) {
        const siblings = nodes.filter((other) => other.parent === parent && other.name !== name);
        expect(siblings.filter((other) => overlaps(absolute.get(other.name), absolute.get(name)))).toEqual(
          [],
        );
        if (parent)
          expect(boundsOf([absolute.get(parent), absolute.get(name)])).toEqual(absolute.get(parent));
      }
      expect(arrange(nodes, links, relative).absolute).toEqual(absolute);
    }),
    { numRuns: 200 },
  );
});
