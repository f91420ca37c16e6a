import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCHEMA_PATH, schemaText } from '../../../resources/scripts/write-flow-schema.ts';

test('the published JSON Schema is up to date (npm run generate)', () => {
  expect(readFileSync(SCHEMA_PATH, 'utf8')).toBe(schemaText());
});
