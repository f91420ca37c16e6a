// What people type out of habit from SQL and other languages, and what SSIS wants instead.

import { Problem, replacement, spanOf } from './diagnostic.ts';
import { quoteText, textType } from './literals.ts';
import { isCompound, type BinaryOperator, type Syntax } from './syntax.ts';
import type { TokenStream } from './token-stream.ts';

export const FOREIGN_OPERATORS: ReadonlyMap<string, BinaryOperator> = new Map([
  ['=', '=='],
  ['===', '=='],
  ['<>', '!='],
  ['!==', '!='],
  ['!>', '<='],
  ['!<', '>='],
  ['=<', '<='],
  ['=>', '>='],
  ['AND', '&&'],
  ['OR', '||'],
]);

/** Advice for the names of other languages' functions, with the function to use where it takes the same arguments. */
export const FOREIGN_FUNCTIONS: ReadonlyMap<string, { advice: string; rename?: string }> = new Map([
  ...['COALESCE', 'IFNULL', 'NVL'].map(
    (name) => [name, { advice: 'Use REPLACENULL(value, replacement).', rename: 'REPLACENULL' }] as const,
  ),
  ...['IIF', 'IF'].map((name) => [name, { advice: 'Write condition ? a : b.' }] as const),
  ['LENGTH', { advice: 'Use LEN.', rename: 'LEN' }],
  ['UCASE', { advice: 'Use UPPER.', rename: 'UPPER' }],
  ['LCASE', { advice: 'Use LOWER.', rename: 'LOWER' }],
  ['SUBSTR', { advice: 'Use SUBSTRING.', rename: 'SUBSTRING' }],
  ['NOW', { advice: 'Use GETDATE().', rename: 'GETDATE' }],
  ['CONCAT', { advice: 'Join text with +.' }],
  ['CHARINDEX', { advice: 'Use FINDSTRING(text, search, 1).' }],
  ['ISNUMERIC', { advice: 'Use CANCAST((DT_R8)text).' }],
  ['ISDATE', { advice: 'Use CANCAST((DT_DBDATE)text).' }],
]);

/** Text in single or typographic quotes. */
export function parseMisquoted(stream: TokenStream): Syntax {
  const token = stream.next();
  const body = token.text.slice(1).replace(/['‘’“”"]$/, '');
  const value = token.text.startsWith("'") ? body.replaceAll("''", "'") : body;
  stream.note(token, 'Text goes in straight double quotes.', replacement(token, quoteText(value)));
  return { kind: 'literal', type: textType(value.length), value, ...spanOf(token) };
}

export function parseNot(stream: TokenStream, parseOperand: () => Syntax): Syntax {
  const word = stream.next();
  const operand = parseOperand();
  const text = isCompound(operand) ? `(${stream.textOf(operand)})` : stream.textOf(operand);
  stream.note(word, 'Write ! for NOT.', replacement(spanOf(word, operand), `!${text}`));
  return { kind: 'unary', operator: '!', operand, ...spanOf(word, operand) };
}

export function refuseKeyword(stream: TokenStream): void {
  const word = stream.peek();
  if (stream.isAt('CASE') && stream.isAt('WHEN', 1)) {
    throw new Problem(word, 'There is no CASE. Write condition ? a : b.');
  }
  if ((stream.isAt('CAST') || stream.isAt('CONVERT')) && stream.isAt('(', 1)) {
    throw new Problem(word, `There is no ${word.text}. Put the type before the value, as in (DT_I4)Price.`);
  }
}

function likeAsCall(subject: string, pattern: string): string {
  const [, before, middle, after] = /^(%?)([^]*?)(%?)$/.exec(pattern) ?? ['', '', '', ''];
  if (/[%_]/.test(middle) || (!before && !after)) {
    const escaped = pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    return `REGEXMATCH(${subject}, ${quoteText(`(?s)^${escaped.replaceAll('%', '.*').replaceAll('_', '.')}$`)})`;
  }
  const name = before && after ? 'CONTAINS' : before ? 'ENDSWITH' : 'STARTSWITH';
  return `${name}(${subject}, ${quoteText(middle)})`;
}

/** Reads the rest of IN, BETWEEN or LIKE and returns the call that means the same. */
function readPredicate(stream: TokenStream, subject: string, parseOperand: () => Syntax): string {
  const word = stream.next();
  const read = (): string => stream.textOf(parseOperand());
  if (word.text.toUpperCase() === 'LIKE') {
    const pattern = parseOperand();
    if (pattern.kind === 'literal' && typeof pattern.value === 'string')
      return likeAsCall(subject, pattern.value);
    throw new Problem(word, 'There is no LIKE. Use STARTSWITH, ENDSWITH, CONTAINS or REGEXMATCH.');
  }
  if (word.text.toUpperCase() === 'BETWEEN') {
    const low = read();
    if (stream.take('AND') ?? stream.take('&&')) return `BETWEEN(${subject}, ${low}, ${read()})`;
    throw new Problem(word, 'Write this test as BETWEEN(value, low, high).');
  }
  const items: string[] = [];
  while (stream.take(items.length === 0 ? '(' : ',')) items.push(read());
  if (items.length > 0 && stream.take(')')) return `IN(${subject}, ${items.join(', ')})`;
  throw new Problem(word, 'Write this test as IN(value, first, second, …).');
}

/** Notes `IS NULL`, `== NULL`, `IN`, `BETWEEN` or `LIKE` after `subject`, and passes over it. */
export function skipSqlPredicate(stream: TokenStream, subject: Syntax, parseOperand: () => Syntax): Syntax {
  const first = stream.peek();
  const notAt = stream.isAt('IS') ? 1 : 0;
  const hasNot = stream.isAt('NOT', notAt);
  const isUnequal = stream.isAt('!=') || stream.isAt('<>');
  const nullAt = notAt + (hasNot ? 1 : 0) + (isUnequal || stream.isAt('==') || stream.isAt('=') ? 1 : 0);
  let call: string;
  if (nullAt > 0 && stream.isAt('NULL', nullAt) && !stream.isAt('(', nullAt + 1)) {
    for (let taken = 0; taken <= nullAt; taken++) stream.next();
    call = `ISNULL(${stream.textOf(subject)})`;
  } else if (['IN', 'BETWEEN', 'LIKE'].some((word) => stream.isAt(word, hasNot ? 1 : 0)) && notAt === 0) {
    if (hasNot) stream.next();
    call = readPredicate(stream, stream.textOf(subject), parseOperand);
  } else return subject;
  const span = stream.spanFrom(subject);
  const message = `Write this test with the function ${call.slice(0, call.indexOf('('))}.`;
  stream.note(stream.spanFrom(first), message, replacement(span, hasNot || isUnequal ? `!${call}` : call));
  return { kind: 'group', operand: subject, ...span };
}
