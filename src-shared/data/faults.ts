import type { Value } from './values.ts';

/** SSIS's row-level error codes, as the signed 32-bit numbers that its `ErrorCode` column holds. */
export const ERROR_CODES = {
  divisionByZero: 0xc0049030 | 0,
  operatorOverflow: 0xc0049033 | 0,
  conversionOverflow: 0xc0049060 | 0,
  failedCast: 0xc0049064 | 0,
  failedFunction: 0xc0049067 | 0,
  nullCondition: 0xc020902c | 0,
  lookupMiss: 0xc020901e | 0,
  truncation: 0xc020902a | 0,
  malformedRow: 0xc0202091 | 0,
  constraintViolation: 0xc020907d | 0,
} as const;

/** Why one value could not be made. Errors and truncations each have their own disposition. */
export interface Fault {
  readonly kind: 'error' | 'truncation';
  readonly code: number;
  /** A sentence that quotes the value; whoever reports it adds the component, line and column. */
  readonly message: string;
}

export interface RowFault extends Fault {
  readonly position: number;
  readonly column?: string;
}

/** An `Error` in all but its stack, which costs more to capture than a row costs to route. */
const StacklessError = Object.assign(function () {}, {
  prototype: Error.prototype,
}) as unknown as ErrorConstructor;

/** Thrown by a conversion or an operation that cannot make its value. */
export class ValueFault extends StacklessError implements Fault {
  readonly kind: Fault['kind'];
  readonly code: number;
  override readonly message: string;
  /** What a truncation leaves when it is ignored; NULL for an error. */
  readonly shortened: Value;

  constructor(code: number, message: string, shortened: Value = null) {
    super();
    this.kind = code === ERROR_CODES.truncation ? 'truncation' : 'error';
    this.code = code;
    this.message = message;
    this.shortened = shortened;
  }
}

/** The result of `compute`, or the fault that it threw. */
export function attempt<T>(compute: () => T): T | ValueFault {
  try {
    return compute();
  } catch (thrown) {
    if (thrown instanceof ValueFault) return thrown;
    throw thrown;
  }
}
