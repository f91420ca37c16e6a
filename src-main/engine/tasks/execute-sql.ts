import { BYTES, type DataType, DOUBLE, INT64, TEXT } from '../../../src-shared/data/types.ts';
import { type StoredValue, toWhole, type Value } from '../../../src-shared/data/values.ts';
import { parameterMismatch } from '../../../src-shared/flow/components/sql-command.ts';
import type { ExecuteSqlTask } from '../../../src-shared/flow/tasks.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { fileErrorReason } from '../../formats/file-errors.ts';
import type { Database } from '../../formats/sqlite/open.ts';
import { requireSqlSyntax } from '../../formats/sqlite/sql-syntax.ts';
import { splitStatements, type SqlStatement } from '../../formats/sqlite/sql-text.ts';
import type { RunScope } from '../run-scope.ts';

interface Script {
  readonly file: string;
  readonly statements: readonly SqlStatement[];
  readonly parameters: readonly StoredValue[];
  readonly onlyReads: boolean;
}

/** Works out what the task would run, or throws a `UserError`. */
export function prepareScript(task: ExecuteSqlTask, run: RunScope): Script {
  const { connection, sql, results = [] } = run.resolve(task);
  const file = run.connection(connection, ['sqlite']).path;
  // The run is one transaction already, which makes a script's own BEGIN and COMMIT come true.
  const statements = splitStatements(sql).filter(
    ({ words }) => !['BEGIN', 'COMMIT', 'END'].includes(words[0]),
  );
  if (statements.length === 0) throw new UserError('Write the SQL to run.');
  const escaping = statements.find(leavesTransaction);
  if (escaping) {
    throw new UserError(
      `Line ${escaping.line}: ${escaping.words.slice(0, escaping.words[0] === 'PRAGMA' ? 2 : 1).join(' ')} cannot be part of an all-or-nothing run. Remove it; a data flow moves rows between databases.`,
    );
  }
  requireSqlSyntax(statements);
  const parameters = run.sqlParameters(task.parameters);
  const markers = statements.reduce((sum, { parameterCount }) => sum + parameterCount, 0);
  if (markers !== parameters.length) throw new UserError(parameterMismatch(markers, parameters.length));
  for (const variable of results) run.variables.requireAssignable(variable, TEXT);
  return { file, statements, parameters, onlyReads: statements.every(({ words }) => words[0] === 'SELECT') };
}

function leavesTransaction({ words }: SqlStatement): boolean {
  if (words[0] === 'ROLLBACK') return !words.includes('TO');
  if (words[0] === 'PRAGMA') return words.includes('JOURNAL_MODE');
  return ['ATTACH', 'DETACH', 'VACUUM'].includes(words[0]);
}

export function runExecuteSql(task: ExecuteSqlTask, run: RunScope): void {
  const script = prepareScript(task, run);
  const { transaction, variables } = run;
  const row =
    script.onlyReads && transaction.exists(script.file)
      ? transaction.withDatabase(script.file, (database) => runScript(database, script))
      : runScript(transaction.writeDatabase(script.file), script);
  const { results = [] } = task;
  if (results.length > (row?.length ?? 0)) {
    const gave = row ? `only ${countOf(row.length, 'column')}` : 'no row';
    throw new UserError(
      `The last query gave ${gave} for ${countOf(results.length, 'variable')}. Make it return one value for each.`,
    );
  }
  results.forEach((variable, index) => variables.assign(variable, ...typed(row?.[index] ?? null)));
}

/** Returns the first row of the last statement that gives rows. */
function runScript(database: Database, { statements, parameters }: Script): StoredValue[] | undefined {
  const unused = [...parameters];
  let row: StoredValue[] | undefined;
  for (const { sql, line, parameterCount } of statements) {
    try {
      const statement = database.prepare<unknown[], StoredValue[]>(sql);
      const values = unused.splice(0, parameterCount);
      if (statement.reader)
        row = statement
          .raw()
          .safeIntegers()
          .get(...values);
      else statement.run(...values);
    } catch (error) {
      throw new UserError(`Line ${line} of the SQL: ${fileErrorReason(error)}`);
    }
  }
  return row;
}

function typed(cell: StoredValue): [Value, DataType] {
  if (typeof cell === 'bigint') return [toWhole(cell), INT64];
  if (typeof cell === 'number') return [cell, DOUBLE];
  return [cell, cell instanceof Uint8Array ? BYTES : TEXT];
}
