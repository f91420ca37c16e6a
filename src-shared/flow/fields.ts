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
export function computed<const Setting extends string>(
  ...settings: [Setting, ...Setting[]]
): z.ZodOptional<z.ZodType<Partial<Record<Setting, string>>>> {
  return z.partialRecord(z.enum(settings), z.string()).optional();
}

export const disposition = z.enum(['fail', 'redirect', 'ignore']);

/** What becomes of a row with an error or a truncation. Unset means as the component says, else `fail`. */
export const dispositions = { onError: disposition.optional(), onTruncation: disposition.optional() };

export const sourceDispositions = {
  ...dispositions,
  columnDispositions: z
    .record(z.string(), z.strictObject(dispositions))
    .optional()
    .describe("By column name, in place of the source's own."),
};

export const typedColumns = z.array(z.strictObject({ name, type: dataType }));

export type TypedColumns = z.infer<typeof typedColumns>;

export interface Dispositions {
  readonly onError?: Disposition;
  readonly onTruncation?: Disposition;
}

export const writeMode = z.enum(['create', 'replace', 'append', 'upsert']);

export const fileWriteMode = writeMode.exclude(
  ['upsert'],
  'A file has no key to upsert by. Use create, replace or append.',
);

export const sqlParameters = z
  .array(z.string())
  .optional()
  .describe('An expression for each ? in the SQL, in order.');

const outputReference = z.union([name, z.strictObject({ component: name, output: name })]);

/** The keys that every component and task starts with. */
export function componentKeys<const Type extends string>(
  type: Type,
): { name: z.ZodString; type: z.ZodLiteral<Type>; description: z.ZodOptional<z.ZodString> } {
  return { name, type: z.literal(type), description: z.string().optional() };
}

/** A null in the list is an input that is not connected yet. */
export const from = z.union([outputReference, z.array(outputReference.nullable())]).optional();

export type Disposition = z.infer<typeof disposition>;
export type WriteMode = z.infer<typeof writeMode>;
export type OutputReference = z.infer<typeof outputReference>;
