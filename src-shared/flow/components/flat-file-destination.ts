import * as z from 'zod';
import { countOf } from '../../wording.ts';
import { componentKeys, fileWriteMode, from } from '../fields.ts';
import { type MappedColumn, mappingKeys } from './column-mappings.ts';
import { type ComponentDefinition, ONE_INPUT } from './definition.ts';
import { type FoundSheet, planFileDestination } from './file-destination-plan.ts';

const schema = z.strictObject({
  ...componentKeys('flatFileDestination'),
  from,
  connection: z.string(),
  writeMode: fileWriteMode.optional(),
  ...mappingKeys,
});

export type FlatFileDestination = z.infer<typeof schema>;

export interface FoundFlatFile extends FoundSheet {
  /** Whether the connection or the file spells numbers, dates or NULL its own way, so that original spellings will not do. */
  readonly respells: boolean;
  /** How many columns the file has, where new rows go under its own. */
  readonly width?: number;
}

export const flatFileDestination: ComponentDefinition<typeof schema, FoundFlatFile, readonly MappedColumn[]> =
  {
    schema,
    title: 'Flat File Destination',
    description: 'Writes rows to a CSV or other text file.',
    role: 'destination',
    inputs: ONE_INPUT,
    connectionTypes: ['flatFile'],
    defaults: { connection: '' },
    outputs: () => [],
    plan(destination, context) {
      const columns = planFileDestination(destination, 'The file', context);
      const { header, width = columns.length, respells } = context.found;
      if (!header && width !== columns.length) {
        context.report(
          `The file has no header and ${countOf(width, 'column')}, but the new rows have ${columns.length}. Map as many columns, or write elsewhere.`,
        );
      }
      if (respells) context.read(columns.map(({ source }) => context.inputs[0][source]));
      return { outputs: [], details: columns, access: { mode: 'overwrite' } };
    },
  };
