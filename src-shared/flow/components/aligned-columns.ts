import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { widestType } from '../../data/widest-type.ts';
import { familyOf } from '../../data/types.ts';
import { indexOfName } from '../../names.ts';
import { quotedList } from '../../wording.ts';
import { name } from '../fields.ts';
import type { PlanContext } from './definition.ts';
import { withoutBlanks } from './keys.ts';

const alignedColumn = z.strictObject({
  name,
  from: z.array(z.string().nullable()).describe('Its column in each input; null gives NULL.'),
});

export const alignedColumns = z
  .array(alignedColumn)
  .optional()
  .describe("The default is the first input's columns, matched by name in the others.");

export type AlignedColumn = z.infer<typeof alignedColumn>;

/** For each input, the index of the column that feeds each output column, or -1. */
export type Alignment = readonly (readonly number[])[];

/** Lines up the columns of several inputs, for components that stack their rows. */
export function alignColumns(
  component: string,
  listed: readonly AlignedColumn[] | undefined,
  context: PlanContext<unknown>,
): { columns: Column[]; alignment: Alignment } {
  const { inputs } = context;
  const names = (listed ?? inputs[0]).map((column) => column.name);
  const alignment = inputs.map((input, at) => {
    const inputNames = input.map((column) => column.name);
    if (!listed) return names.map((name, index) => (at === 0 ? index : indexOfName(inputNames, name)));
    return listed.map(({ name, from }) => {
      const source = from.at(at);
      if (source === undefined) return indexOfName(inputNames, name);
      return source === null ? -1 : context.indexOfColumn(source, input);
    });
  });
  if (!listed) warnOfDropped(alignment, context);
  const columns = names.map((name, index): Column => {
    const sources = inputs.flatMap((input, at) =>
      alignment[at][index] < 0 ? [] : [input[alignment[at][index]]],
    );
    // An input with no values must not make a column text.
    const filled = withoutBlanks(sources);
    const type = widestType(filled.map((source) => source.type));
    // Text takes the others as they were spelled, so their types do not matter.
    const hasText = filled.some((source) => familyOf(source.type) === 'text');
    context.read(hasText ? sources.filter((source) => familyOf(source.type) === 'text') : sources);
    const declaredTypes = new Set(sources.map((source) => source.declaredType));
    const declaredType = declaredTypes.size === 1 ? sources[0].declaredType : undefined;
    return {
      name,
      type,
      component,
      declaredType,
      isBlank: sources.every((source) => source.isBlank),
      whyText: filled.find((source) => source.whyText)?.whyText,
    };
  });
  return { columns, alignment };
}

function warnOfDropped(alignment: Alignment, context: PlanContext<unknown>): void {
  context.inputs.forEach((input, at) => {
    const dropped = input.filter((_, index) => !alignment[at].includes(index)).map((column) => column.name);
    if (dropped.length === 0) return;
    context.report(
      `Input ${at + 1} has columns that the first lacks, which are left out: ${quotedList(dropped)}. List the columns to keep them.`,
      { severity: 'warning' },
    );
  });
}
