// Writes the flow file's JSON Schema, for editors to complete and check flows with.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { flowSchema } from '../../src-shared/flow/flow.ts';

export const SCHEMA_PATH = join(import.meta.dirname, '../flow.schema.json');

export function schemaText(): string {
  return `${JSON.stringify({ title: 'Sluice flow', ...z.toJSONSchema(flowSchema, { reused: 'ref' }) }, null, 2)}\n`;
}

if (import.meta.main) writeFileSync(SCHEMA_PATH, schemaText());
