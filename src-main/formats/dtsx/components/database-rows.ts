import { variableReference } from '../../../../src-shared/expression/index.ts';
import type { SqliteSource } from '../../../../src-shared/flow/components/sqlite-source.ts';
import { quotedList } from '../../../../src-shared/wording.ts';
import type { Manager } from '../managers.ts';
import { NoEquivalent } from '../notes.ts';
import type { PipelineNode } from '../pipeline-node.ts';
import { importSql, importTableName } from '../sql/import-sql.ts';
import { templateOf } from '../sql/template.ts';
import { Untranslatable } from '../sql/tokens.ts';

const TABLE_PROPERTIES = ['OpenRowset', 'TableOrViewName', 'BulkInsertTableName', 'TableName'];

function variableIn(node: PipelineNode, property: string): string {
  return variableReference(node.site.variables.resolve(node.property(property), node.site.scope));
}

/** The table or sheet that a component names, as its author spelled it. */
export function writtenTable(node: PipelineNode): string {
  const isInVariable =
    /^[14]$/.test(node.property('AccessMode')) && node.property('OpenRowsetVariable') !== '';
  const computed = TABLE_PROPERTIES.map((each) => node.computed(each)).find(Boolean);
  const expression = isInVariable ? variableIn(node, 'OpenRowsetVariable') : computed;
  if (expression === undefined) {
    const table = TABLE_PROPERTIES.map((each) => node.property(each)).find(Boolean);
    if (table === undefined) throw new NoEquivalent('It names no table.');
    return table;
  }
  try {
    const { sql, holes, fixed } = templateOf(expression, node.site.variables);
    if (fixed.length > 0)
      node.note(`Its table is the saved value of ${quotedList(fixed)}, and no longer follows that.`);
    if (holes.length === 0) return sql;
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
  }
  throw new NoEquivalent('The name of its table is only known while the package runs.');
}

export function readsByQuery(node: PipelineNode): boolean {
  const mode = node.property('AccessMode');
  // ODBC numbers its modes differently, and the oldest sources and lookups have none.
  if (mode === '1') return node.property('OpenRowsetVariable') === '';
  return mode === '' || mode === '2' || mode === '3';
}

function parametersOf(node: PipelineNode): (string | undefined)[] | undefined {
  const ids = node.property('ParameterMapping').match(/\{[\dA-F-]{36}\}/gi);
  return ids?.map((id) => node.site.variables.nameOfId(id));
}

/** Where the rows of a source or a lookup are in its SQLite file. */
export function databaseRows(
  node: PipelineNode,
  manager: Manager,
): Pick<SqliteSource, 'connection' | 'table' | 'query' | 'parameters' | 'expressions'> {
  const { site } = node;
  if (!readsByQuery(node)) {
    const table = importTableName(writtenTable(node), manager, site);
    if (!site.isOff) site.tables.use(manager, [{ table, verb: 'SELECT' }]);
    return { connection: site.connections.use(manager, 'read', site), table };
  }
  const computed =
    node.property('AccessMode') === '3'
      ? variableIn(node, 'SqlCommandVariable')
      : node.computed('SqlCommand');
  const names = parametersOf(node);
  const parameters = names?.map((name) => variableReference(name ?? site.variables.spare()));
  const fault = names?.includes(undefined)
    ? 'a parameter whose variable the package does not declare'
    : undefined;
  const { sql, expression } = importSql(
    { sql: node.property('SqlCommand'), expression: computed, fault },
    manager,
    site,
  );
  const expressions = expression === undefined ? undefined : { query: expression };
  return { connection: site.connections.use(manager, 'read', site), query: sql, parameters, expressions };
}

/** The sheet that `Sheet1$` or a name for it means. */
export function sheetOf(written: string): string {
  const sheet = written.trim().replace(/^[['`"]+|[\]'`"]+$/g, '');
  if (/\$./.test(sheet))
    throw new NoEquivalent('It uses a range of cells, where Sluice reads and writes whole sheets.');
  return sheet.replace(/\$$/, '');
}
