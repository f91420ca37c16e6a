import { variableReference } from '../../../src-shared/expression/index.ts';
import type { ExecuteSqlTask } from '../../../src-shared/flow/tasks.ts';
import { fileErrorReason } from '../file-errors.ts';
import { nameList } from '../sqlite/sql-text.ts';
import { findManager } from './find-manager.ts';
import { note, type Site } from './importing.ts';
import { requireKind } from './managers.ts';
import { NoEquivalent } from './notes.ts';
import { readText } from './package-file.ts';
import { take } from './settings.ts';
import { importSql, type SqlRequest } from './sql/import-sql.ts';
import { attribute, select, type XmlElement } from './xml.ts';

function scriptIn(connection: string, site: Site): string {
  const { path, expression = '' } = site.connections.locate(
    requireKind(findManager(site, [connection], false), 'file'),
    'read',
  );
  if (site.pathExpressions.changes(expression))
    throw new NoEquivalent('Its SQL is in a file that is only known while the package runs.');
  // Whatever file a package names, only a script may be copied into the flow.
  if (!/\.sql$/i.test(path)) throw new NoEquivalent('Its SQL is in a file that is not a .sql file.');
  try {
    const text = readText(path);
    note(site, `Its SQL is a copy of ${path}.`);
    return text;
  } catch (error) {
    throw new NoEquivalent(`Its SQL is in ${path}. ${fileErrorReason(error)}`);
  }
}

function statementOf(data: XmlElement, expressions: Map<string, string>, site: Site): SqlRequest {
  const [source, kind] = [attribute(data, 'SqlStatementSource'), attribute(data, 'SqlStmtSourceType')];
  if (kind === 'FileConnection') return { sql: scriptIn(source, site) };
  if (kind === 'Variable')
    return { sql: '', expression: variableReference(site.variables.resolve(source, site.scope)) };
  const expression = take(expressions, 'SqlStatementSource');
  const isProcedure = /^true$/i.test(attribute(data, 'IsStoredProc'));
  return {
    sql: isProcedure ? `EXEC ${source}` : source,
    expression: expression && site.variables.bind(expression, site.scope),
  };
}

/** The variable for each column of the result and, where the package goes by name, the columns. */
function resultsOf(data: XmlElement, site: Site): { variables: string[]; columns?: string[] } {
  const kind = attribute(data, 'ResultType');
  if (/Rowset|XML/i.test(kind)) throw new NoEquivalent('It keeps a whole result set in a variable.');
  const bindings = (/SingleRow/i.test(kind) ? select(data, 'ResultBinding') : []).map((each) => ({
    column: attribute(each, 'ResultName'),
    variable: site.variables.resolve(attribute(each, 'DtsVariableName'), site.scope),
  }));
  const numbered = bindings.filter(({ column }) => /^\d{1,3}$/.test(column));
  if (numbered.length === bindings.length) {
    const length = Math.max(0, ...bindings.map(({ column }) => Number(column) + 1));
    const at = (index: number): string | undefined =>
      bindings.find(({ column }) => Number(column) === index)?.variable;
    return { variables: Array.from({ length }, (_, index) => at(index) ?? site.variables.spare()) };
  }
  if (numbered.length > 0) throw new NoEquivalent('It takes some results by name and others by number.');
  return {
    variables: bindings.map(({ variable }) => variable),
    columns: bindings.map(({ column }) => column),
  };
}

export function importExecuteSql(
  data: XmlElement,
  expressions: Map<string, string>,
  site: Site,
): Omit<ExecuteSqlTask, 'name'> {
  const manager = findManager(site, [attribute(data, 'Connection')], true);
  if (manager.kind !== 'sqlite')
    throw new NoEquivalent('It runs SQL on a workbook or another source that is no database.');
  const bindings = select(data, 'ParameterBinding').map((each) => {
    if (/Output|Return/i.test(attribute(each, 'ParameterDirection')))
      throw new NoEquivalent('It has an output parameter.');
    const variable = variableReference(
      site.variables.resolve(attribute(each, 'DtsVariableName'), site.scope),
    );
    return { name: attribute(each, 'ParameterName').toLowerCase().replace(/^@?/, '@'), variable };
  });
  if (bindings.every(({ name }) => /^@\d+$/.test(name)))
    bindings.sort((a, b) => Number(a.name.slice(1)) - Number(b.name.slice(1)));
  const { variables, columns } = resultsOf(data, site);
  const adapt = (statements: string[]): string[] =>
    columns && statements.length > 0
      ? statements.with(-1, `SELECT ${nameList(columns)} FROM (${statements.at(-1)})`)
      : statements;
  const request = {
    ...statementOf(data, expressions, site),
    parameterNames: bindings.map(({ name }) => name),
    adapt,
  };
  const { sql, expression, translation } = importSql(request, manager, site);
  const isNamed = translation?.parameters.some(Boolean);
  const used = isNamed
    ? translation?.parameters.flatMap((name) => bindings.find((each) => each.name === name) ?? [])
    : bindings;
  const onlyReads = translation?.tables.every(({ verb }) => verb === 'SELECT');
  return {
    type: 'executeSql',
    connection: site.connections.use(manager, onlyReads ? 'read' : 'write', site),
    // A script that only starts or ends a transaction has nothing left to do.
    sql: sql === '' && expression === undefined ? 'SELECT NULL' : sql,
    parameters: used?.length ? used.map(({ variable }) => variable) : undefined,
    results: variables.length > 0 ? variables : undefined,
    expressions: expression === undefined ? undefined : { sql: expression },
  };
}
