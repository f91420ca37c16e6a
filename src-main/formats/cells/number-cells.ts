import type { DecimalSeparator } from './rules.ts';

const WITH_POINT =
  /^([-+−]?)(\d*|[1-9]\d{0,2}([, \u00a0\u2009\u202f'’])\d{3}(?:\3\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(\.\d*)?(e[-+]?\d+)?$/i;
const WITH_COMMA =
  /^([-+−]?)(\d*|[1-9]\d{0,2}([. \u00a0\u2009\u202f'’])\d{3}(?:\3\d{3})*)(,\d*)?(e[-+]?\d+)?$/i;
const UNDECORATED = /^-?(0|[1-9]\d*)?(?:\.(\d+))?(e.+)?$/;

/** A double keeps any decimal of this many digits. */
export const EXACT_DIGITS = 15;
const SMALLEST_NORMAL = 2 ** -1022;
const LONGEST_NUMBER = 400;

/** A trimmed cell respelled as casts read numbers, `1.234,5` as `1234.5`; undefined if it is no number. */
export function plainNumber(text: string, separator: DecimalSeparator): string | undefined {
  const match =
    text.length > LONGEST_NUMBER ? null : (separator === '.' ? WITH_POINT : WITH_COMMA).exec(text);
  if (!match) return undefined;
  const [, sign, whole, , fraction = '', exponent = ''] = match;
  if (whole === '' && fraction.length < 2) return undefined;
  return (
    sign.replace('−', '-') + whole.replace(/\D/g, '') + fraction.replace(',', '.') + exponent.toLowerCase()
  );
}

/** `(12.50)` and `12.50-`, as ledgers print them. Inference leaves these: a footnote mark looks the same. */
export function withSignInFront(text: string): string {
  return /[)-]$/.test(text) ? text.replace(/^\((\d.*)\)$|^(\d.*)-$/, '-$1$2') : text;
}

/** With either decimal separator. */
export function isNumber(text: string): boolean {
  return (plainNumber(text.trim(), '.') ?? plainNumber(text.trim(), ',')) !== undefined;
}

/** Whether DT_I8 holds everything that a plain number says: no leading zero or plus, no sign on zero. */
export function isExactWhole(plain: string): boolean {
  if (!/^(?:0|-?[1-9]\d{0,18})$/.test(plain)) return false;
  return plain.length < 19 || BigInt.asIntN(64, BigInt(plain)) === BigInt(plain);
}

/** Whether DT_R8 holds everything that a plain number says. */
export function isExactReal(plain: string): boolean {
  const match = UNDECORATED.exec(plain);
  if (!match) return false;
  const [, whole = '', fraction = ''] = match;
  const digits = (whole + fraction.replace(/0+$/, '')).replace(/^0+/, '').length;
  const size = Math.abs(Number(plain));
  return digits === 0 || (digits <= EXACT_DIGITS && size >= SMALLEST_NORMAL && size < Infinity);
}
