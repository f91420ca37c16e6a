import * as z from 'zod';
import { connection } from './connections.ts';
import { name } from './fields.ts';
import { tasks } from './tasks.ts';
import { parameter, variable } from './variables.ts';

export const FORMAT_VERSION = 1;
export const FLOW_EXTENSION = '.sluice.json';

const positions = z.record(z.string(), z.strictObject({ x: z.number(), y: z.number() }));

export const locale = z.string().refine((tag) => {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}, 'Write a locale as a language tag, such as en-US or de-DE.');

export const flowSchema = z.strictObject({
  $schema: z.string().optional(),
  sluice: z.literal(FORMAT_VERSION).describe('The format version.'),
  name: z.string().optional(),
  description: z.string().optional(),
  locale: locale.optional().describe('Decides how text is ordered, and how it becomes a date.'),
  parameters: z.record(name, parameter).optional(),
  variables: z.record(name, variable).optional(),
  connections: z.record(name, connection),
  tasks,
  layout: z
    .strictObject({
      tasks: positions.optional().describe('By task name.'),
      components: z.record(z.string(), positions).optional().describe('By task name, then component name.'),
    })
    .optional(),
});

/** Treated as immutable: an edit makes a new flow. */
export type Flow = z.infer<typeof flowSchema>;
