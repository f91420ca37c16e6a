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
  Sheet,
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
import { byColumns, JOIN_TITLES, fileOf, oneLine, rowsOf, sqlOf } from './summaries.ts';

/** How the window shows and edits one kind of component or task. */
interface Kind<Subject> {
  readonly icon: View;
  /** Its editor, a dialog. */
  readonly load: () => Promise<{ default: View }>;
  /** One line for its node on the canvas; empty while there is nothing to say. */
  summary(subject: Subject, flow: Flow): string;
}

type Kinds<Subject extends { type: string }> = {
  readonly [Type in Subject['type']]: Kind<Extract<Subject, { type: Type }>>;
};

const COMPONENTS: Kinds<Component> = {
  flatFileSource: {
    icon: FileText,
    load: () => import('./components/FileSourceEditor.vue'),
    summary: fileOf,
  },
  excelSource: {
    icon: FileSpreadsheet,
    load: () => import('./components/FileSourceEditor.vue'),
    summary: rowsOf,
  },
  sqliteSource: {
    icon: Database,
    load: () => import('./components/SqliteSourceEditor.vue'),
    summary: rowsOf,
  },
  conditionalSplit: {
    icon: Split,
    load: () => import('../split-editor/SplitEditor.vue'),
    summary: ({ cases }) => countOf(cases.length, 'case'),
  },
  derivedColumn: {
    icon: SquareFunction,
    load: () => import('../split-editor/DerivedColumnEditor.vue'),
    summary: ({ columns }) => columns.map(({ name }) => name).join(', '),
  },
  dataConversion: {
    icon: Repeat2,
    load: () => import('./components/DataConversionEditor.vue'),
    summary: ({ conversions }) => conversions.map(convertedName).join(', '),
  },
  multicast: {
    icon: Share2,
    load: () => import('./components/MulticastEditor.vue'),
    summary: () => 'Every row to each path',
  },
  unionAll: {
    icon: Combine,
    load: () => import('./components/UnionAllEditor.vue'),
    summary: (union) => countOf(inletsOf(union).filter(Boolean).length, 'input'),
  },
  merge: {
    icon: Merge,
    load: () => import('./components/MergeEditor.vue'),
    summary: ({ keys }) => byColumns(keys),
  },
  sort: {
    icon: ArrowDownAZ,
    load: () => import('./components/SortEditor.vue'),
    summary: ({ keys }) => byColumns(keys),
  },
  aggregate: {
    icon: Sigma,
    load: () => import('./components/AggregateEditor.vue'),
    summary: (aggregate) =>
      byColumns(groupingsOf(aggregate)) || (aggregate.aggregates ?? []).map(aggregatedName).join(', '),
  },
  lookup: { icon: Search, load: () => import('./components/LookupEditor.vue'), summary: rowsOf },
  join: {
    icon: Blend,
    load: () => import('./components/JoinEditor.vue'),
    summary: ({ kind = 'inner', keys = [] }) =>
      `${JOIN_TITLES[kind]} ${byColumns(
        keys.map(({ left }) => ({ column: left })),
        'on',
      )}`.trim(),
  },
  rowCount: {
    icon: Hash,
    load: () => import('./components/RowCountEditor.vue'),
    summary: ({ variable }) => variable,
  },
  sqlCommand: {
    icon: DatabaseZap,
    load: () => import('./components/SqlCommandEditor.vue'),
    summary: sqlOf,
  },
  sqliteDestination: {
    icon: Table2,
    load: () => import('./components/SqliteDestinationEditor.vue'),
    summary: rowsOf,
  },
  flatFileDestination: {
    icon: FileOutput,
    load: () => import('./components/FileDestinationEditor.vue'),
    summary: fileOf,
  },
  excelDestination: {
    icon: Sheet,
    load: () => import('./components/FileDestinationEditor.vue'),
    summary: rowsOf,
  },
  unsupported: {
    icon: Ban,
    load: () => import('./components/UnsupportedEditor.vue'),
    summary: ({ reason }) => oneLine(reason),
  },
};

const TASKS: Kinds<Task> = {
  dataFlow: {
    icon: Workflow,
    load: () => import('./tasks/ContainerEditor.vue'),
    summary: ({ components }) => countOf(components.length, 'component'),
  },
  executeSql: {
    icon: SquareTerminal,
    load: () => import('./tasks/ExecuteSqlEditor.vue'),
    summary: sqlOf,
  },
  sequence: {
    icon: Group,
    load: () => import('./tasks/ContainerEditor.vue'),
    summary: ({ tasks }) => countOf(tasks.length, 'task'),
  },
  foreachFile: {
    icon: FolderSync,
    load: () => import('./tasks/ForeachFileEditor.vue'),
    summary: ({ pattern = '*' }) => pattern,
  },
  unsupported: {
    icon: Ban,
    load: () => import('./tasks/UnsupportedTaskEditor.vue'),
    summary: ({ reason }) => oneLine(reason),
  },
};

export const CONNECTION_ICONS: Readonly<Record<ConnectionType, View>> = {
  flatFile: FileText,
  sqlite: Database,
  excel: FileSpreadsheet,
};

export function componentKind({ type }: { type: ComponentType }): Kind<Component> {
  return COMPONENTS[type];
}

export function taskKind({ type }: Pick<Task, 'type'>): Kind<Task> {
  return TASKS[type];
}
