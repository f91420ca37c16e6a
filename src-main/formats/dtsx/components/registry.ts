import { entryOf } from '../../../../src-shared/names.ts';
import { quoted } from '../../../../src-shared/wording.ts';
import { NoEquivalent, spacedName } from '../notes.ts';
import type { PipelineNode } from '../pipeline-node.ts';
import { classOf } from './class-ids.ts';
import {
  importCacheTransform,
  importFlatFileDestination,
  importMemoryDestination,
  importTableDestination,
} from './destinations.ts';
import { importFlatFileSource } from './flat-file-source.ts';
import { importLookup } from './lookup.ts';
import { mendInputs } from './placeholder.ts';
import {
  importAudit,
  importCharacterMap,
  importConditionalSplit,
  importCopyColumn,
  importDataConversion,
  importDerivedColumn,
  importMulticast,
  importRowCount,
  importSqlCommand,
} from './row-transformations.ts';
import {
  importAggregate,
  importMerge,
  importMergeJoin,
  importSort,
  importUnionAll,
} from './set-transformations.ts';
import { importTableSource } from './table-source.ts';

/** By `classOf`. Where a kind has two names, the second is the one in its `contactInfo`. */
const IMPORTERS: Readonly<Record<string, (node: PipelineNode) => void>> = {
  FlatFileSource: importFlatFileSource,
  OLEDBSource: importTableSource,
  DataReaderSourceAdapter: importTableSource,
  SSISODBCSrc: importTableSource,
  ODBCSource: importTableSource,
  ExcelSource: (node) => importTableSource(node, true),
  ConditionalSplit: importConditionalSplit,
  DerivedColumn: importDerivedColumn,
  DataConvert: importDataConversion,
  DataConversion: importDataConversion,
  CopyMap: importCopyColumn,
  CopyColumn: importCopyColumn,
  CharacterMap: importCharacterMap,
  Lineage: importAudit,
  Audit: importAudit,
  Multicast: importMulticast,
  RowCount: importRowCount,
  OLEDBCommand: importSqlCommand,
  Lookup: importLookup,
  Sort: importSort,
  Aggregate: importAggregate,
  UnionAll: importUnionAll,
  Merge: importMerge,
  MergeJoin: importMergeJoin,
  FlatFileDestination: importFlatFileDestination,
  OLEDBDestination: importTableDestination,
  SQLServerDestination: importTableDestination,
  ADONETDestination: importTableDestination,
  SSISODBCDst: importTableDestination,
  ODBCDestination: importTableDestination,
  ExcelDestination: (node) => importTableDestination(node, true),
  RecordsetDestination: importMemoryDestination,
  DataReaderDestinationAdapter: importMemoryDestination,
  Cache: importCacheTransform,
};

/** Adds to `node` what stands for it in the flow, or throws `NoEquivalent`. */
export function importComponent(node: PipelineNode): void {
  const kind = classOf(node.element);
  const importer = entryOf(IMPORTERS, kind);
  if (!importer)
    throw new NoEquivalent(
      `It is of the kind ${quoted(spacedName(kind.replace(/^.*\.|Host$|Adapter$/g, '')))}.`,
    );
  mendInputs(node);
  importer(node);
}
