import type { Batch } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import { type StoredValue, valueAt } from '../../../src-shared/data/values.ts';
import { type CheckedExpression, compileValue } from '../../../src-shared/expression/index.ts';
import type { sqlCommand } from '../../../src-shared/flow/components/sql-command.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { storer } from '../../formats/sqlite/cell-writer.ts';
import type { Statement } from '../../formats/sqlite/open.ts';
import { requireSqlSyntax } from '../../formats/sqlite/sql-syntax.ts';
import { splitStatements } from '../../formats/sqlite/sql-text.ts';
import { constraintFault } from '../../formats/sqlite/table-writer.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type RuntimeOf, type StepContext } from './runtime.ts';

const CHANGES = ['INSERT', 'REPLACE', 'UPDATE', 'DELETE', 'WITH'];

export const sqlCommandRuntime: RuntimeOf<typeof sqlCommand> = {
  probe({ connection, sql }, { run }) {
    const file = run.connection(connection, ['sqlite']).path;
    const statements = splitStatements(sql);
    if (statements.length !== 1 || !CHANGES.includes(statements[0].words[0])) {
      throw new UserError('Write one INSERT, UPDATE or DELETE statement, with a ? for each value.');
    }
    requireSqlSyntax(statements);
    return { file, parameterCount: statements[0].parameterCount };
  },

  open({ component, found, details, inputColumns: [columns] }, context) {
    const { run, counts } = context;
    const database = run.transaction.writeDatabase(found.file);
    const dispositions = dispositionsOf({ onError: component.onError, onTruncation: component.onError });
    const parameters = details.map((expression) =>
      parameterSource(
        expression,
        columns.map(({ name }) => name),
        context,
      ),
    );
    let statement: Statement | undefined;
    const prepared = (): Statement => (statement ??= database.prepare(component.sql));
    return {
      push(inputs) {
        const batch = only(inputs);
        const sources = parameters.map((parameter) => parameter(batch));
        const unbound = new Map(
          sources.flatMap(({ faults }) => faults.map((fault) => [fault.position, fault] as const)),
        );
        const faults = new RowFaults(counts);
        for (const position of batch.rows) {
          let fault = unbound.get(position);
          try {
            if (!fault) prepared().run(...sources.map(({ cellAt }) => cellAt(position)));
          } catch (error) {
            fault = constraintFault(error, database, position);
          }
          if (fault) faults.add([fault], dispositions).throwIfFailed();
        }
        return [{ ...batch, rows: faults.kept(batch.rows) }, faults.errorOutput(batch)];
      },
      finish: () => void prepared(),
    };
  },
};

interface ParameterCells {
  readonly cellAt: (position: number) => StoredValue;
  readonly faults: readonly RowFault[];
}

function parameterSource(
  expression: CheckedExpression,
  names: readonly string[],
  { variables }: StepContext,
): (batch: Batch) => ParameterCells {
  const [compute, store] = [compileValue(expression, { variables }), storer(expression.type)];
  const plainColumn = expression.columns.find((index) =>
    [names[index], `[${names[index]}]`].includes(expression.text.trim()),
  );
  return (batch) => {
    // A column from SQLite binds as it is stored, so that it still finds its own row.
    const stored = plainColumn === undefined ? undefined : batch.vectors[plainColumn].stored?.();
    if (stored) return { cellAt: (position) => stored[position], faults: [] };
    const { values, faults } = compute(batch);
    const cellAt = (position: number): StoredValue => {
      const value = valueAt(values, position);
      return value === null ? null : store(value);
    };
    return { cellAt, faults };
  };
}
