import { type Component, definitionOf } from '../../../src-shared/flow/components/registry.ts';
import type { SqliteDestination } from '../../../src-shared/flow/components/sqlite-destination.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import { componentNamed, componentsOf, dataFlowsOf } from '../../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import type { ComponentCheck } from '../../../src-shared/flow/flow-check.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import { inletsOf, type Outlet, upstreamComponents } from '../../../src-shared/flow/wiring.ts';
import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import type { RowPlace, Source } from '../../../src-shared/ipc/subjects/browse.ts';
import type { WrittenBy } from '../../../src-shared/ipc/written-by.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { checkFlow } from '../../engine/check-flow.ts';
import type { RowsLayout } from '../../formats/sqlite/describe-rows.ts';
import type { Database } from '../../formats/sqlite/open.ts';
import { columnsOf, hasTriggers, requireRelation } from '../../formats/sqlite/schema.ts';
import { versionOf } from '../file-version.ts';
import { reading } from './outline.ts';

/** A row of a table or file as the browser read it. */
interface StoredRow {
  readonly source: Source;
  readonly version?: string;
  readonly count: number;
  readonly isWhole: boolean;
  /** In the table's own order, whatever the grid's. */
  readonly index: number;
}

type Written = WrittenBy['destinations'][number];

const UNREPEATABLE =
  /\b(GET(UTC)?DATE|random|date|time|datetime|julianday|unixepoch)\s*\(\s*\)|randomblob|@\[?(System::)?StartTime|\bcurrent_(date|time|timestamp)\b|'now'/i;
const BY_CHANCE = 'The flow depends on the clock or on chance, so its rows may not come out the same again.';

function writes({ path, table }: Written, file: string, tables?: readonly string[]): boolean {
  return (
    path === file &&
    (table === undefined || !tables || tables.some((each) => each.toLowerCase() === table.toLowerCase()))
  );
}

/** What keeps a data flow from giving the same rows again by itself. */
function flowDoubt(flow: Flow, task: string, upstream: readonly Component[]): string | undefined {
  const tasks = allTasks(flow);
  if (tasks.some((each) => each.type === 'foreachFile' && allTasks(each).some(({ name }) => name === task)))
    return 'It was written in a loop, and the pass that wrote it is not recorded.';
  const hasSideEffects =
    tasks.some(({ type, disabled }) => type === 'executeSql' && !disabled) ||
    dataFlowsOf(flow).some(({ name, components }) =>
      components.some(({ type }) => type === 'sqlCommand' || (type === 'rowCount' && name !== task)),
    );
  if (hasSideEffects)
    return 'The flow runs SQL or sets variables, which may have changed the rows or the conditions.';
  if (upstream.some((component) => definitionOf(component).role === 'destination'))
    return 'A table refused it, and only a run can repeat that.';
  if (UNREPEATABLE.test(JSON.stringify([upstream, flow.variables]))) return BY_CHANCE;
  return undefined;
}

function viewDefinitions(database: Database): string[] {
  return database.prepare<[], string>(`SELECT sql FROM sqlite_schema WHERE type = 'view'`).pluck().all();
}

function inputDoubt({ found }: ComponentCheck, { files, destinations }: WrittenBy): string | undefined {
  if (!found) return undefined;
  const { file, tables, sql, rowidTable } = found as FoundRows & Partial<RowsLayout>;
  const versions = files.find(({ path }) => path === file);
  const name = quoted(fileNameOf(file));
  if (destinations.some((each) => writes(each, file, tables)))
    return `The run also wrote what it read from ${name}.`;
  const isOwnChange = destinations.some(({ path }) => path === file) && !reading(file, hasTriggers);
  const isSame = versions?.after === versionOf(file) && (versions.before === versions.after || isOwnChange);
  if (!isSame) return `The input ${name} has changed since the run. Run the flow again.`;
  const mayReadViews = sql !== undefined && rowidTable === undefined;
  return mayReadViews && reading(file, viewDefinitions).some((view) => UNREPEATABLE.test(view))
    ? BY_CHANCE
    : undefined;
}

function tableDoubt(
  destination: SqliteDestination,
  { file, table }: Source,
  inputs: readonly string[],
): string | undefined {
  const { writeMode, mappings = [] } = destination;
  if (writeMode === 'upsert') return 'The table is upserted, which leaves its rows in no known order.';
  return reading(file.path, (database) => {
    if (hasTriggers(database, table)) return 'The table has triggers, which may have added or changed rows.';
    const keys = columnsOf(database, table).filter(({ pk }) => pk > 0);
    const rowidName =
      keys.length === 1 && /^integer$/i.test(keys[0].type) ? keys[0].name.toLowerCase() : undefined;
    const written = [...inputs, ...mappings.flatMap(({ to }) => to ?? [])];
    return requireRelation(database, table).hasRowid &&
      !written.some((name) => name.toLowerCase() === rowidName)
      ? undefined
      : 'The table keeps its rows in the order of its key, and not in the order in which they came.';
  });
}

function countDoubt(
  { count, isWhole }: StoredRow,
  { rows, rowsIn }: Written,
  mayHaveMore: boolean,
): string | undefined {
  if (rows !== rowsIn) return 'The destination refused some rows, so the places of the others are not known.';
  return isWhole && (mayHaveMore ? count >= rows : count === rows)
    ? undefined
    : 'The output does not show just the rows that the run wrote, so their places are not known.';
}

/** Finds a stored row in the output that a run wrote it from. Any doubt is a reason given, never a guess. */
export async function placeRow(row: StoredRow, run: WrittenBy, folder: string): Promise<RowPlace> {
  const { flow } = run.document;
  const { file, table } = row.source;
  const writers = run.destinations.filter((each) => writes(each, file.path, [table]));
  if (writers.length === 0) return { whyNot: 'The latest run did not write these rows.' };
  if (writers.length > 1)
    return { whyNot: 'Several destinations wrote here, so their rows cannot be told apart.' };
  const [{ task, component, rows }] = writers;
  const destination = componentNamed(flow, task, component) as Component;
  const outlet = inletsOf(destination)[0] as Outlet;
  const upstream = upstreamComponents(componentsOf(flow, task), outlet.component);
  const early = flowDoubt(flow, task, upstream);
  if (early) return { whyNot: early };
  if (row.version !== run.files.find(({ path }) => path === file.path)?.after)
    return { whyNot: 'The output has changed since the run. Run the flow again.' };

  const checks = (await checkFlow({ flow, folder }, 'sample')).components.filter(
    (each) => each.task === task,
  );
  const inputs = checks.find((each) => each.component === component)?.inputs[0]?.map(({ name }) => name);
  const isTable = destination.type === 'sqliteDestination';
  const whyNot =
    checks
      .filter((check) => upstream.some(({ name }) => name === check.component))
      .map((check) => inputDoubt(check, run))
      .find(Boolean) ??
    (inputs ? undefined : 'An input can no longer be read as it was. Run the flow again.') ??
    (isTable ? tableDoubt(destination, row.source, inputs ?? []) : undefined) ??
    // A file's reader skips blank rows, so only an exact count shows that none of the new ones is missing.
    countDoubt(row, writers[0], isTable && destination.writeMode === 'append');
  if (whyNot) return { whyNot };
  const index = row.index - (row.count - rows);
  return index < 0 ? { whyNot: 'This row was in the table before the latest run.' } : { task, outlet, index };
}
