import type { Column } from '../data/batch.ts';
import { type CheckedExpression, checkExpression, type Scope } from '../expression/index.ts';
import { didYouMean, indexOfName } from '../names.ts';
import { quoted, quotedList } from '../wording.ts';
import type { PlanContext } from './components/definition.ts';
import type { Problem } from './problem.ts';

export interface PlannedExpression {
  readonly component: string;
  readonly subject: string;
  readonly expression: CheckedExpression;
}

interface Planning<F> {
  readonly component: string;
  readonly inputs: readonly (readonly Column[])[];
  readonly found: F;
  readonly scope: Scope;
  /** These three collect what the component says. */
  readonly reads: Set<Column>;
  readonly expressions: PlannedExpression[];
  readonly problems: Problem[];
}

export function createPlanContext<F>(planning: Planning<F>): PlanContext<F> {
  const { component, inputs, found, scope, reads, expressions, problems } = planning;
  const report = (message: string, details: Partial<Problem> = {}): void => {
    problems.push({ severity: 'error', component, message, ...details });
  };
  const read = (columns: readonly Column[]): void => columns.forEach((column) => reads.add(column));
  return {
    inputs,
    found,
    report,
    read,
    indexOfColumn(name, columns = inputs[0]) {
      const names = columns.map((column) => column.name);
      const index = indexOfName(names, name);
      if (index < 0) {
        report(
          `There is no column ${quoted(name)}.${didYouMean(names, name) || ` There are ${quotedList(names)}.`}`,
        );
      }
      return index;
    },
    check(text, subject, { expected, columns = inputs[0] } = {}) {
      const { expression, diagnostics } = checkExpression(text, { ...scope, columns }, expected);
      for (const { message, ...span } of diagnostics) {
        report(`${subject}: ${message}`, { expression: { text, ...span }, code: 'types' });
      }
      read(expression?.columns.map((index) => columns[index]) ?? []);
      if (expression) expressions.push({ component, subject, expression });
      return expression;
    },
  };
}
