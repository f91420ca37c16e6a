import type { Batch, Column } from '../../src-shared/data/batch.ts';
import { cellTexts } from './cell-texts.ts';
import type { RowFault } from '../../src-shared/data/faults.ts';
import type { Problem } from '../../src-shared/flow/problem.ts';
import type { Failure } from '../../src-shared/flow/run-report.ts';
import { quoted } from '../../src-shared/wording.ts';
import { fileErrorReason } from '../formats/file-errors.ts';

const LONGEST_CELL_SHOWN = 500;

/** Thrown by a component for a row of its first input, or of `batch` with `columns`. The engine adds the place. */
export class RowFailure extends Error {
  readonly fault: RowFault;
  readonly batch?: Batch;
  readonly columns?: readonly Column[];

  constructor(fault: RowFault, wayOut: string, batch?: Batch, columns?: readonly Column[]) {
    super(`${fault.message} ${wayOut}`);
    this.fault = fault;
    this.batch = batch;
    this.columns = columns;
  }
}

/** An error that knows its place in the flow. */
export class FlowFailure extends Error {
  readonly failure: Failure;

  constructor(failure: Omit<Failure, 'severity'>, cause?: unknown) {
    super(failure.message, { cause });
    this.failure = { ...failure, severity: 'error' };
  }
}

/** A task's settings do not fit what it found. */
export class InvalidTask extends FlowFailure {
  readonly problems: readonly Problem[];

  constructor(problems: readonly [Problem, ...Problem[]]) {
    super(problems[0]);
    this.problems = problems;
  }
}

/** Gives an error its place, unless it has one. */
export function placed(error: unknown, place: Pick<Failure, 'task' | 'component'>): FlowFailure {
  if (!(error instanceof FlowFailure))
    return new FlowFailure({ ...place, message: fileErrorReason(error) }, error);
  Object.assign(error.failure, { ...place, ...error.failure });
  return error;
}

export function placedRow(
  error: RowFailure,
  component: string,
  batch: Batch,
  columns: readonly Column[],
): FlowFailure {
  const { position, column } = error.fault;
  const { unit } = batch.origin;
  const number = batch.origin.numberAt(position);
  const cells = batch.vectors.map((vector, index) => ({
    column: columns[index].name,
    text: cellTexts(vector, columns[index].type)(position)?.slice(0, LONGEST_CELL_SHOWN) ?? null,
  }));
  const place = `${unit === 'line' ? 'Line' : 'Row'} ${number}${column === undefined ? '' : `, column ${quoted(column)}`}`;
  return new FlowFailure(
    { component, message: `${place}: ${error.message}`, row: { unit, number, column, cells } },
    error,
  );
}
