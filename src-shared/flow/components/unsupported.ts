import * as z from 'zod';
import { parseType } from '../../data/types.ts';
import { componentKeys, from, name, typedColumns } from '../fields.ts';
import type { ComponentDefinition } from './definition.ts';

const output = z.strictObject({
  name,
  passesInput: z.boolean().optional().describe("The first input's columns come before its own."),
  columns: typedColumns,
});

const schema = z.strictObject({
  ...componentKeys('unsupported'),
  from,
  reason: z.string(),
  outputs: z.array(output).optional(),
});

export type Unsupported = z.infer<typeof schema>;

export function unsupportedMessage(reason: string): string {
  return `Sluice cannot run this. ${reason} Remove it, or disable its task.`;
}

/** Stands for what an imported package has and Sluice lacks, and keeps the columns that later components use. */
export const unsupported: ComponentDefinition<typeof schema, undefined, undefined> = {
  schema,
  title: 'Unsupported',
  description: 'A placeholder for an imported component that Sluice cannot run.',
  role: 'transformation',
  inputs: 'any',
  defaults: { reason: '' },
  outputs: ({ outputs = [] }) => outputs.map((each, index) => ({ name: each.name, isMain: index === 0 })),
  plan({ name: component, reason, outputs = [] }, context) {
    context.report(unsupportedMessage(reason), { code: 'unsupported' });
    const columns = outputs.map(({ passesInput, columns }) => [
      ...(passesInput ? (context.inputs.at(0) ?? []) : []),
      ...columns.map((column) => ({ name: column.name, type: parseType(column.type), component })),
    ]);
    return { outputs: columns, details: undefined };
  },
};
