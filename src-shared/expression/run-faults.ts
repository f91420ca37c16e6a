import { ERROR_CODES, ValueFault } from '../data/faults.ts';
import { formatType, type DataType } from '../data/types.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';

/** `calculation` shows the values, as in "65536 * 65536". */
export function overflow(
  calculation: string,
  type: DataType,
  wayOut = 'Cast an operand to a wider type.',
): ValueFault {
  const way = type.kind === 'DT_R8' ? '' : ` ${wayOut}`;
  return new ValueFault(
    ERROR_CODES.operatorOverflow,
    `${calculation} does not fit ${formatType(type)}.${way}`,
  );
}

export function failedFunction(message: string): ValueFault {
  return new ValueFault(ERROR_CODES.failedFunction, message);
}

/** Call before building text or bytes of this length. */
export function refuseHugeResult(length: number): void {
  if (length <= LIMITS.rowBytes) return;
  throw failedFunction(
    `The result would be longer than a row may be, ${formatCount(LIMITS.rowBytes)} bytes.`,
  );
}

export function misfitFault(misfits: ReadonlyMap<number, string>, position: number): ValueFault {
  return new ValueFault(ERROR_CODES.failedCast, misfits.get(position) ?? '');
}
