import { parseDecimal } from '../data/number-text.ts';
import { TEXT, type DataType, type TypeKind } from '../data/types.ts';
import { toWhole, type Value } from '../data/values.ts';
import { MOST_DIGITS, rangeTest } from '../data/whole.ts';
import { cutShort, Problem, replacement } from './diagnostic.ts';
import type { Token } from './tokenizer.ts';

interface Literal {
  readonly type: DataType;
  readonly value: Value;
}

export const INTEGER_SUFFIXES: Partial<Record<TypeKind, string>> = {
  DT_I4: '',
  DT_I8: 'L',
  DT_UI4: 'U',
  DT_UI8: 'UL',
};

const ESCAPES = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '"': '"', '\\': '\\' }),
);

const LONGEST_SIZED_TEXT = 4000;

/** Unicode text, with no limit where `length` is unknown or past what a cast can spell. */
export function textType(length = Infinity): DataType {
  return length <= LONGEST_SIZED_TEXT ? { kind: 'DT_WSTR', length: Math.max(length, 1) } : TEXT;
}

function readInteger(token: Token, digits: string, suffix: string, sign: bigint): Literal {
  const value = toWhole(sign * BigInt(digits));
  const spellings = Object.entries(INTEGER_SUFFIXES) as [TypeKind, string][];
  const fitting = spellings.filter(([kind]) => rangeTest({ kind })(value));
  const written = fitting.find(([, each]) => each === suffix.toUpperCase().replace('LU', 'UL'));
  if (written) return { type: { kind: written[0] }, value };
  const wider = fitting.at(0)?.[1] ?? (/x/i.test(digits) || digits.length > MOST_DIGITS ? undefined : '.');
  const message = `${cutShort(token.text)} is too large for its type.`;
  if (wider === undefined) throw new Problem(token, message);
  const way =
    wider === '.' ? 'a decimal point to make it a DT_NUMERIC' : `${wider} to make it a ${fitting[0][0]}`;
  throw new Problem(token, `${message} End it with ${way}.`, replacement(token, digits + wider));
}

function readDecimal(token: Token): Literal {
  const [whole, fraction] = token.text.split('.');
  const scale = fraction.length;
  const precision = Math.max(whole.replace(/^0+/, '').length + scale, 1);
  if (precision > MOST_DIGITS) {
    const message = `An exact number has at most ${MOST_DIGITS} digits. End this one with L to make it a float.`;
    throw new Problem(token, message, replacement(token, `${token.text}L`));
  }
  return {
    type: { kind: 'DT_NUMERIC', precision, scale },
    value: parseDecimal(token.text, scale)?.units ?? 0,
  };
}

/** The least DT_I4 and DT_I8, whose digits alone are too large for their type. */
export function isLeastInteger(token: Token): boolean {
  return /^(?:2147483648|9223372036854775808L)$/i.test(token.text);
}

export function readNumber(token: Token, sign = 1n): Literal {
  const integer = /^(0x[\da-f]+|\d+)(u?l?|lu)$/i.exec(token.text);
  if (integer) return readInteger(token, integer[1], integer[2], sign);
  if (/^\d*\.\d*$/.test(token.text)) return readDecimal(token);
  const float = /^(?=\d*[.e])([\d.]+(?:e[+-]?\d+)?)([fl]?)$/i.exec(token.text);
  if (!float) {
    throw new Problem(
      token,
      `${cutShort(token.text)} is not a number. Numbers look like 12, 12L, 1.5, 1.5F or 1E6.`,
    );
  }
  const kind = float[2].toUpperCase() === 'F' ? 'DT_R4' : 'DT_R8';
  const value = kind === 'DT_R4' ? Math.fround(Number(float[1])) : Number(float[1]);
  if (!Number.isFinite(value)) throw new Problem(token, `${cutShort(token.text)} is too large for ${kind}.`);
  return { type: { kind }, value };
}

export function readText(token: Token): Literal {
  const body = /^"((?:[^"\\]|\\[^])*)"$/.exec(token.text)?.[1];
  if (body === undefined) {
    const hint = token.text.includes('\\"')
      ? ' A backslash before a quote escapes it; write \\\\ for a backslash.'
      : '';
    const fixes = token.text.includes('\\') ? [] : [replacement(token, `${token.text}"`, 'Close the text')];
    throw new Problem(token, `This text has no closing quote.${hint}`, ...fixes);
  }
  const value = body.replace(/\\(x[\da-fA-F]{4}|[^])/g, (escape, code: string, index: number) => {
    const character = code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : ESCAPES.get(code);
    if (character !== undefined) return character;
    const start = token.start + 1 + index;
    const doubled = body.replace(/\\["\\]?/g, (found) => (found.length > 1 ? found : '\\\\'));
    throw new Problem(
      { start, end: start + escape.length },
      `${escape} is not an escape. Write \\\\ for a backslash, or \\x and four hexadecimal digits for a character.`,
      replacement(token, `"${doubled}"`, 'Double the backslashes'),
    );
  });
  if (value.includes('\0')) throw new Problem(token, 'A text literal cannot hold the character U+0000.');
  return { type: textType(value.length), value };
}

/** A text literal that reads back as `text`, unless that holds U+0000. */
export function quoteText(text: string): string {
  const escaped = text.replace(/["\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, (character) => {
    const letter = [...ESCAPES].find(([, each]) => each === character)?.[0];
    return `\\${letter ?? `x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`}`;
  });
  return `"${escaped}"`;
}
