import { toWhole, type Whole } from './values.ts';

const NUMBER = /^\s*([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?\s*$/i;

/** More digits than any type holds, so that `1e999999999` is out of range without being built. */
const TOO_MANY_DIGITS = 80;

/** A number as a count of 10^-scale. `isCut` says that digits other than zeros were dropped. */
export function parseDecimal(text: string, scale: number): { units: Whole; isCut: boolean } | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  const digits = (whole + fraction).replace(/^0+/, '');
  const kept = Math.min(digits.length - fraction.length + Number(exponent) + scale, TOO_MANY_DIGITS);
  const isCut = kept < digits.length && /[1-9]/.test(digits.slice(Math.max(kept, 0)));
  if (kept <= 0 || digits === '') return { units: 0, isCut };
  const spelled = sign + digits.slice(0, kept).padEnd(kept, '0');
  return { units: kept <= 15 ? Number(spelled) : toWhole(BigInt(spelled)), isCut };
}

/** A quick `parseDecimal` for the usual `-12.5`; undefined for anything else, or where it would cut or grow large. */
export function parsePlainDecimal(text: string, scale: number): number | undefined {
  if (text.length + scale > 15) return undefined;
  const start = text.startsWith('-') ? 1 : 0;
  let units = 0;
  let point = -1;
  for (let index = start; index < text.length; index++) {
    const digit = text.charCodeAt(index) - 48;
    if (digit >= 0 && digit <= 9) units = units * 10 + digit;
    else if (text[index] === '.' && point < 0 && index > start) point = index;
    else return undefined;
  }
  const places = point < 0 ? 0 : text.length - point - 1;
  if (text.length === start || places > scale) return undefined;
  for (let place = places; place < scale; place++) units *= 10;
  return start === 1 ? 0 - units : units;
}

/** Infinite when the text is a number past a double's range. */
export function parseDouble(text: string): number | undefined {
  return NUMBER.test(text) ? Number(text) + 0 : undefined;
}

/** With every digit of the scale: 150 at scale 2 is `1.50`. */
export function formatDecimal(units: Whole, scale: number): string {
  if (scale === 0) return String(units);
  const digits = String(units < 0 ? -units : units).padStart(scale + 1, '0');
  return `${units < 0 ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** The double with the fewest digits that still reads back as the same single-precision float. */
export function shortestSingle(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === value) return candidate;
  }
  return Number(value.toPrecision(9));
}
