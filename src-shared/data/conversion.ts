import { ERROR_CODES, ValueFault } from './faults.ts';
import { describeValue } from './format.ts';
import { formatType, type DataType } from './types.ts';
import type { Value } from './values.ts';

/** Throws `ValueFault`. */
export type Conversion = (value: NonNullable<Value>) => NonNullable<Value>;

/** The fault for a value that does not spell `wanted`, such as "a number". */
export function unreadable(value: NonNullable<Value>, type: DataType, wanted: string): ValueFault {
  return new ValueFault(ERROR_CODES.failedCast, `${describeValue(value, type)} is not ${wanted}.`);
}

export function outOfRange(value: NonNullable<Value>, from: DataType, to: DataType): ValueFault {
  const message = `${describeValue(value, from)} does not fit ${formatType(to)}.`;
  return new ValueFault(ERROR_CODES.conversionOverflow, message);
}
