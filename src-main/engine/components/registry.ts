import type { Component, ComponentType } from '../../../src-shared/flow/components/registry.ts';
import type { Found } from '../../../src-shared/flow/components/definition.ts';
import { aggregateRuntime } from './aggregate.ts';
import { conditionalSplitRuntime } from './conditional-split.ts';
import { dataConversionRuntime } from './data-conversion.ts';
import { derivedColumnRuntime } from './derived-column.ts';
import { excelDestinationRuntime } from './excel-destination.ts';
import { excelSourceRuntime } from './excel-source.ts';
import { flatFileDestinationRuntime } from './flat-file-destination.ts';
import { flatFileSourceRuntime } from './flat-file-source.ts';
import { joinRuntime } from './join.ts';
import { lookupRuntime } from './lookup.ts';
import { mergeRuntime } from './merge.ts';
import { multicastRuntime } from './multicast.ts';
import { rowCountRuntime } from './row-count.ts';
import type { ComponentRuntime } from './runtime.ts';
import { sortRuntime } from './sort.ts';
import { sqlCommandRuntime } from './sql-command.ts';
import { sqliteDestinationRuntime } from './sqlite-destination.ts';
import { sqliteSourceRuntime } from './sqlite-source.ts';
import { unionAllRuntime } from './union-all.ts';

type AnyRuntime = ComponentRuntime<Component, Found | undefined>;

const RUNTIMES: Readonly<Record<ComponentType, AnyRuntime>> = {
  flatFileSource: flatFileSourceRuntime,
  sqliteSource: sqliteSourceRuntime,
  excelSource: excelSourceRuntime,
  conditionalSplit: conditionalSplitRuntime,
  derivedColumn: derivedColumnRuntime,
  dataConversion: dataConversionRuntime,
  multicast: multicastRuntime,
  unionAll: unionAllRuntime,
  merge: mergeRuntime,
  lookup: lookupRuntime,
  join: joinRuntime,
  sort: sortRuntime,
  aggregate: aggregateRuntime,
  rowCount: rowCountRuntime,
  sqlCommand: sqlCommandRuntime,
  sqliteDestination: sqliteDestinationRuntime,
  flatFileDestination: flatFileDestinationRuntime,
  excelDestination: excelDestinationRuntime,
  unsupported: {}, // Validation keeps it from running.
};

export function runtimeOf({ type }: Pick<Component, 'type'>): AnyRuntime {
  return RUNTIMES[type];
}
