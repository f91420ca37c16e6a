import { expect, test } from 'vitest';
import { drawnSlots } from '../../../src-renderer/canvas/route.ts';

test('links enter a node in the order in which their sources stand', () => {
  const boxes = new Map(
    Object.entries({ East: 600, West: 0 }).map(([name, x]) => [name, { x, y: 0, width: 200, height: 50 }]),
  );
  const links = [
    { source: 'East', target: 'Union', slot: 0, slots: 2 },
    { source: 'West', target: 'Union', slot: 1, slots: 2 },
    { source: 'West', target: 'Half-wired join', slot: 1, slots: 2 },
  ];
  const slots = drawnSlots(links, boxes);
  expect(links.map((link) => slots.get(link))).toEqual([1, 0, 1]);
});
