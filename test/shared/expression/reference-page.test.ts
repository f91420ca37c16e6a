import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_PAGE, refreshed } from '../../../resources/scripts/write-expression-reference.ts';

test('docs/expressions.md is what `node resources/scripts/write-expression-reference.ts` writes', async () => {
  const page = readFileSync(REFERENCE_PAGE, 'utf8');
  expect(page).toContain('## String Functions');
  expect(page).toBe(await refreshed(page.replace('## String Functions', '')));
});
