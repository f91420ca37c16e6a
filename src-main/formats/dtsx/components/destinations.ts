import { isNumeric, parseType } from '../../../../src-shared/data/types.ts';
import type { Mapping } from '../../../../src-shared/flow/components/column-mappings.ts';
import type { OutputReference } from '../../../../src-shared/flow/fields.ts';
import { quoted, quotedList } from '../../../../src-shared/wording.ts';
import { columnType } from '../data-types.ts';
import { type Manager, requireKind } from '../managers.ts';
import { NoEquivalent, UniqueNames } from '../notes.ts';
import { externalColumns, type PipelineNode } from '../pipeline-node.ts';
import { columnOf, freeName } from '../row.ts';
import { idOf, isOn, property } from '../settings.ts';
import { importTableName } from '../sql/import-sql.ts';
import { plainName } from '../variables.ts';
import { attribute } from '../xml.ts';
import { sheetOf, writtenTable } from './database-rows.ts';
import { dispositionsOf } from './dispositions.ts';
import { flatFileFormat } from './flat-file-format.ts';

/** A column of the file or table, and the flow's column that fills it. */
interface Target {
  readonly name: string;
  readonly type: string;
  readonly column?: string;
}

function targetsOf(node: PipelineNode): Target[] {
  const { element, columns } = node.input;
  return Array.from(externalColumns(element).values(), (external) => {
    const source = columns.find((each) => attribute(each, 'externalMetadataColumnId') === idOf(external));
    return {
      name: attribute(external, 'name'),
      type: columnType(external),
      column: source && node.nameOf(source),
    };
  });
}

/** For a destination that has no file or table to describe: the input columns that it lists. */
function inputTargets({ input }: PipelineNode): Target[] {
  return input.columns.map((each) => {
    const { name, type = 'DT_WSTR' } = columnOf(input.row, attribute(each, 'lineageId'));
    return { name: property(each, 'CacheColumnName') || name, type, column: name };
  });
}

function distinct(targets: readonly Target[]): Target[] {
  const names = new UniqueNames('_');
  return targets.map((target) => ({ ...target, name: names.claim(target.name) }));
}

function mapped(targets: readonly Target[]): { mappings: Mapping[]; onlyMapped: true } {
  const mappings = targets.flatMap(({ name, column }) =>
    column === undefined ? [] : [{ column, to: name }],
  );
  return { mappings, onlyMapped: true };
}

/** A file keeps the place of a column that nothing fills, so each of those gets an empty one. */
function withBlanks(
  node: PipelineNode,
  targets: readonly Target[],
): { from?: OutputReference; mappings: Mapping[]; onlyMapped: true } {
  const { from, row } = node.input;
  const unfilled = targets.filter(({ column }) => column === undefined).map(({ name }) => name);
  if (unfilled.length === 0) return { from, ...mapped(targets) };
  const blank = freeName(row, 'Blank');
  const helper = node.addHelper('blanks', {
    type: 'derivedColumn',
    from,
    columns: [{ name: blank, expression: 'NULL(DT_WSTR,1)' }],
  });
  node.note(`${quoted(helper)} is new. It gives the empty cells of ${quotedList(unfilled)}.`);
  return {
    from: helper,
    ...mapped(targets.map((target) => ({ ...target, column: target.column ?? blank }))),
  };
}

export function importFlatFileDestination(node: PipelineNode): void {
  const { site } = node;
  const manager = requireKind(node.manager(false), 'flatFile');
  const { names, settings, hasHeader, lineEnd, decimalSeparator } = flatFileFormat(manager);
  const saved = targetsOf(node);
  const targets = distinct(
    names.map((name) => {
      const index = saved.findIndex((each) => each.name === name);
      return index < 0 ? { name, type: 'DT_WSTR' } : saved.splice(index, 1)[0];
    }),
  );
  const hasNumbers = node.input.row.columns.values().some(({ type }) => isNumeric(parseType(type)));
  const connection = site.connections.use(manager, 'write', site, {
    ...settings,
    header: hasHeader,
    decimalSeparator: hasNumbers && decimalSeparator === ',' ? ',' : undefined,
    lineEnd: lineEnd === '\n' ? '\n' : '\r\n',
  });
  const replaces = node.property('Overwrite') === '' || isOn(node.property('Overwrite'));
  if (replaces) site.connections.overwrites(manager, site);
  if (replaces && site.isInLoop)
    node.note(
      'A file that the loop writes more than once gets the rows of every pass, not only of the last.',
    );
  if (!replaces && hasHeader) node.note('Appending does not write the column names a second time.');
  if (settings.quote) node.note('Only values that need the text qualifier get it.');
  if (!/^\r?\n$/.test(lineEnd)) node.note('Each row is written as a line that ends with CR LF.');
  if (node.property('Header') !== '' || node.computed('Header')) node.note('Its header text is not written.');
  node.add({
    type: 'flatFileDestination',
    connection,
    writeMode: replaces ? 'replace' : 'append',
    ...withBlanks(node, targets),
  });
}

function addTable(
  node: PipelineNode,
  manager: Manager,
  table: string,
  targets: readonly Target[],
  replaces: boolean,
): void {
  const { site, input } = node;
  const connection = site.connections.use(manager, 'write', site);
  const columns = targets.map(({ name, type }) => ({ name, type }));
  if (!site.isOff && columns.length > 0) site.tables.define(manager, connection, table, columns);
  if (replaces) site.connections.overwrites(manager, site, table);
  const { onError } = dispositionsOf(input.element);
  const writeMode = replaces ? 'replace' : 'append';
  node.add({
    type: 'sqliteDestination',
    from: input.from,
    connection,
    table,
    writeMode,
    ...mapped(targets),
    columns,
    onError,
  });
  node.giveErrors(input.row);
}

/** An OLE DB, SQL Server, ADO.NET, ODBC or Excel destination. They all append. */
export function importTableDestination(node: PipelineNode, isWorkbook = false): void {
  const { site } = node;
  const manager = node.manager(!isWorkbook);
  if (node.property('AccessMode') === '2') throw new NoEquivalent('It writes through a SQL command.');
  const written = writtenTable(node);
  const targets = distinct(targetsOf(node));
  if (manager.kind === 'excel') {
    if (node.isConnected(node.errorOutput))
      throw new NoEquivalent('It redirects the rows that a workbook refuses.');
    const sheet = sheetOf(written);
    const connection = site.connections.use(manager, 'write', site, { header: manager.hasHeader });
    node.add({
      type: 'excelDestination',
      connection,
      sheet,
      writeMode: 'append',
      ...withBlanks(node, targets),
    });
    return;
  }
  addTable(node, manager, importTableName(written, requireKind(manager, 'sqlite'), site), targets, false);
  const unfilled = targets.filter(({ column }) => column === undefined).map(({ name }) => name);
  if (unfilled.length > 0) {
    node.note(
      `Where Sluice creates the table, ${quotedList(unfilled)} will be NULL: a package records no identities or defaults.`,
    );
  }
}

/** A Recordset or DataReader destination, whose rows SSIS keeps in memory for a script or a program. */
export function importMemoryDestination(node: PipelineNode): void {
  const table = plainName(node.property('VariableName')) || node.name;
  addTable(
    node,
    node.site.connections.around.managers.database('Recordsets'),
    table,
    inputTargets(node),
    true,
  );
  node.note(
    `SSIS keeps its rows in memory. Here they go to the table ${quoted(table)} of the connection "Recordsets".`,
  );
}

/** A cache is a table with the name of its connection, which lookups then read. */
export function importCacheTransform(node: PipelineNode): void {
  const manager = requireKind(node.manager(true), 'sqlite');
  addTable(node, manager, manager.name, inputTargets(node), true);
  node.give(node.outputs.at(0), node.input.row, node.input.from);
}
