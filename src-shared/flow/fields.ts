import * as z from 'zod';
import { parseType } from '../data/types.ts';
import { messageOf } from '../user-error.ts';

export const name = z.string().min(1, 'A name cannot be empty.');

export const dataType = z
  .string()
  .check((context) => {
    try {
      parseType(context.value);
    } catch (error) {
      context.issues.push({ code: 'custom', message: messageOf(error), input: context.value });
    }
  })
  .describe('A type as a cast spells it: DT_I8, DT_WSTR,50, DT_NUMERIC,18,2.');

/** Property expressions: each named setting is computed from variables when its task starts. */
export function computed<const Setting extends string>(...settings: [Setting, ...Setting[]]) {
  return z.partialRecord(z.enum(settings), z.string()).optional();
}
