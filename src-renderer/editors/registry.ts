import {
  ArrowDownAZ,
  Ban,
  Merge,
  Search,
  Sigma,
  Combine,
  Database,
  DatabaseZap,
  FileSpreadsheet,
  FileText,
  FolderSync,
  Group,
  Hash,
  Repeat2,
  Share2,
  Split,
  SquareFunction,
  SquareTerminal,
  Table2,
  Workflow,
  FileOutput,
  Blend,
} from '@lucide/vue';
import type { Component as View } from 'vue';
import { aggregatedName, groupingsOf } from '../../src-shared/flow/components/aggregate.ts';
import { convertedName } from '../../src-shared/flow/components/data-conversion.ts';
import type { Component, ComponentType } from '../../src-shared/flow/components/registry.ts';
import type { ConnectionType } from '../../src-shared/flow/connections.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import type { Task } from '../../src-shared/flow/tasks.ts';
import { inletsOf } from '../../src-shared/flow/wiring.ts';
import { countOf } from '../../src-shared/wording.ts';
import { byColumns, JOIN_TITLES, fileOf, oneLine, rowsOf } from './summaries.ts';

/** How the window shows and edits one kind of component or task. */
interface Kind<Subject> {
  readonly icon: View;
  /** One line for its node on the canvas; empty while there is nothing to say. */
  summary(subject: Subject, flow: Flow): string;
}

type Kinds<Subject extends { type: string }> = {
  readonly [Type in Subject['type']]: Kind<Extract<Subject, { type: Type }>>;
};

const COMPONENTS: Partial<Kinds<Component>> = {
  flatFileSource: { icon: FileText, summary: fileOf },
  sqliteSource: { icon: Database, summary: rowsOf },
  conditionalSplit: { icon: Split, summary: ({ cases }) => countOf(cases.length, 'case') },
  derivedColumn: {
    icon: SquareFunction,
    summary: ({ columns }) => columns.map(({ name }) => name).join(', '),
  },
  dataConversion: { icon: Repeat2, summary: ({ conversions }) => conversions.map(convertedName).join(', ') },
  multicast: { icon: Share2, summary: () => 'Every row to each path' },
  unionAll: { icon: Combine, summary: (union) => countOf(inletsOf(union).filter(Boolean).length, 'input') },
  merge: { icon: Merge, summary: ({ keys }) => byColumns(keys) },
  sort: { icon: ArrowDownAZ, summary: ({ keys }) => byColumns(keys) },
  aggregate: {
    icon: Sigma,
    summary: (aggregate) =>
      byColumns(groupingsOf(aggregate)) || (aggregate.aggregates ?? []).map(aggregatedName).join(', '),
  },
  lookup: { icon: Search, summary: rowsOf },
  join: {
    icon: Blend,
    summary: ({ kind = 'inner', keys = [] }) =>
      `${JOIN_TITLES[kind]} ${byColumns(
        keys.map(({ left }) => ({ column: left })),
        'on',
      )}`.trim(),
  },
  rowCount: { icon: Hash, summary: ({ variable }) => variable },
  sqlCommand: { icon: DatabaseZap, summary: ({ sql }) => oneLine(sql) },
  sqliteDestination: { icon: Table2, summary: rowsOf },
  flatFileDestination: { icon: FileOutput, summary: fileOf },
  unsupported: { icon: Ban, summary: ({ reason }) => oneLine(reason) },
};

const TASKS: Kinds<Task> = {
  dataFlow: { icon: Workflow, summary: ({ components }) => countOf(components.length, 'component') },
  executeSql: { icon: SquareTerminal, summary: ({ sql }) => oneLine(sql) },
  sequence: { icon: Group, summary: ({ tasks }) => countOf(tasks.length, 'task') },
  foreachFile: { icon: FolderSync, summary: ({ pattern = '*' }) => pattern },
  unsupported: { icon: Ban, summary: ({ reason }) => oneLine(reason) },
};

export const CONNECTION_ICONS: Readonly<Record<ConnectionType, View>> = {
  flatFile: FileText,
  sqlite: Database,
  excel: FileSpreadsheet,
};

/** `componentKind(component).icon`, `componentKind(component).summary(component, flow)`. */
export function componentKind({ type }: { type: ComponentType }): Kind<Component> {
  return COMPONENTS[type] ?? { icon: Blend, summary: () => '' };
}

export function taskKind({ type }: Pick<Task, 'type'>): Kind<Task> {
  return TASKS[type];
}
