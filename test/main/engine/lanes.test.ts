import { expect, test } from 'vitest';
import { Lanes } from '../../../src-main/engine/data-flow/lanes.ts';

test('a lane that crashes fails whoever waits for it, now and later', async () => {
  const lanes = new Lanes(1, { components: null });
  await expect(lanes.news()).rejects.toThrow(/A worker thread crashed/);
  await expect(lanes.news()).rejects.toThrow(/A worker thread crashed/);
  lanes.close();
});
