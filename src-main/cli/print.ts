import { relative } from 'node:path';
import { renderDiagnostic } from '../../src-shared/expression/diagnostic.ts';
import type { Problem } from '../../src-shared/flow/problem.ts';
import type { ComponentReport, Failure, RunReport, TaskReport } from '../../src-shared/flow/run-report.ts';
import { countOf, formatCount, quoted } from '../../src-shared/wording.ts';

/** Names come from files, and must not be able to steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}

export function printProblems(problems: readonly Problem[], showsTasks: boolean): void {
  for (const problem of problems) console.error(printable(describeProblem(problem, showsTasks)));
}

function describeProblem(
  { severity, task, component, message, expression, row }: Failure,
  showsTasks: boolean,
): string {
  const place = [showsTasks || !component ? task : undefined, component].filter(Boolean).join(' > ');
  const heading = `${severity}: ${place && `${place}: `}${message}`;
  const lines = [
    expression ? renderDiagnostic(expression.text, { ...expression, message: heading }) : heading,
  ];
  if (row)
    lines.push(
      `  The row: ${row.cells
        .slice(0, 12)
        .map(({ column, text }) => `${column}=${text === null ? 'NULL' : quoted(text)}`)
        .join(', ')}`,
    );
  return lines.join('\n');
}

export function printReport(report: RunReport, asJson: boolean): void {
  const { status, problems, failure, tasks } = report;
  printProblems(failure ? [...problems, failure] : problems, tasks.length !== 1);
  if (asJson) console.log(JSON.stringify(report, null, 2));
  else if (status === 'succeeded')
    console.log(printable(tasks.flatMap((task) => taskLines(task, report)).join('\n')));
  if (status !== 'succeeded')
    console.error(`${status === 'cancelled' ? 'Cancelled. ' : ''}Nothing was written.`);
}

function taskLines({ name, status, runs, components }: TaskReport, { destinations }: RunReport): string[] {
  const notes = [status === 'succeeded' ? [] : status, runs > 1 ? `${formatCount(runs)} times` : []].flat();
  const nameWidth = Math.max(...components.map((component) => component.name.length));
  const countWidth = Math.max(...components.map(({ rowsIn }) => formatCount(rowsIn).length));
  const lines = components.map((component) => {
    const targets = destinations
      .filter((each) => each.task === name && each.component === component.name)
      .map(({ path, table }) => `${relative('', path)}${table === undefined ? '' : `, ${quoted(table)}`}`);
    const rows = formatCount(component.rowsIn).padStart(countWidth);
    return `  ${component.name.padEnd(nameWidth)}  ${rows}  ${fateOf(component, targets)}`.trimEnd();
  });
  return [notes.length > 0 ? `${name} (${notes.join(', ')})` : name, ...lines];
}

function fateOf(component: ComponentReport, targets: readonly string[]): string {
  const { outputs, rowsIn, written, dropped, ignoredErrors, ignoredTruncations, nullConditions } = component;
  const used = outputs.filter(({ rows, fate }) => rows > 0 || fate === 'routed');
  const isPlain = used.length === 1 && used[0].fate === 'routed' && used[0].rows === rowsIn;
  const where = targets.length > 1 ? countOf(targets.length, 'place') : targets.at(0);
  return [
    where !== undefined && `${written === rowsIn ? '' : `${formatCount(written)} `}written to ${where}`,
    ...(isPlain ? [] : used).map(
      ({ name, rows, fate }) => `${name} ${formatCount(rows)}${fate === 'routed' ? '' : ` (${fate})`}`,
    ),
    dropped > 0 && `${formatCount(dropped)} dropped`,
    nullConditions > 0 && countOf(nullConditions, 'NULL condition'),
    ignoredErrors > 0 && countOf(ignoredErrors, 'ignored error'),
    ignoredTruncations > 0 && countOf(ignoredTruncations, 'ignored truncation'),
  ]
    .filter(Boolean)
    .join(', ');
}
