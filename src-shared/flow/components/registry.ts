import * as z from 'zod';
import { aggregate } from './aggregate.ts';
import { conditionalSplit } from './conditional-split.ts';
import { dataConversion } from './data-conversion.ts';
import type { ComponentDefinition } from './definition.ts';
import { derivedColumn } from './derived-column.ts';
import { excelDestination } from './excel-destination.ts';
import { excelSource } from './excel-source.ts';
import { flatFileDestination } from './flat-file-destination.ts';
import { flatFileSource } from './flat-file-source.ts';
import { join } from './join.ts';
import { lookup } from './lookup.ts';
import { merge } from './merge.ts';
import { multicast } from './multicast.ts';
import { rowCount } from './row-count.ts';
import { sort } from './sort.ts';
import { sqlCommand } from './sql-command.ts';
import { sqliteDestination } from './sqlite-destination.ts';
import { sqliteSource } from './sqlite-source.ts';
import { unionAll } from './union-all.ts';
import { unsupported } from './unsupported.ts';

/** By `type`, in the order of the toolbox. */
export const DEFINITIONS = {
  flatFileSource,
  sqliteSource,
  excelSource,
  conditionalSplit,
  derivedColumn,
  dataConversion,
  multicast,
  unionAll,
  merge,
  lookup,
  join,
  sort,
  aggregate,
  rowCount,
  sqlCommand,
  sqliteDestination,
  flatFileDestination,
  excelDestination,
  unsupported,
};

export type ComponentType = keyof typeof DEFINITIONS;
type ComponentSchema = (typeof DEFINITIONS)[ComponentType]['schema'];
export type Component = z.infer<ComponentSchema>;

const schemas = Object.values(DEFINITIONS).map((definition) => definition.schema);

export const component: z.ZodType<Component> = z.discriminatedUnion(
  'type',
  schemas as [ComponentSchema, ...ComponentSchema[]],
);

export function definitionOf({ type }: Pick<Component, 'type'>): ComponentDefinition {
  return DEFINITIONS[type];
}
