import { isText, type SqlToken, Untranslatable } from './tokens.ts';

const LOCAL_NOW = `(strftime('%Y-%m-%d %H:%M:%f', 'now', 'localtime'))`;
const UTC_NOW = `(strftime('%Y-%m-%d %H:%M:%f', 'now'))`;

/** Functions with no arguments, as whole calls. */
export const CLOCKS: ReadonlyMap<string, string> = new Map([
  ['GETDATE', LOCAL_NOW],
  ['SYSDATETIME', LOCAL_NOW],
  ['CURRENT_TIMESTAMP', LOCAL_NOW],
  ['GETUTCDATE', UTC_NOW],
  ['SYSUTCDATETIME', UTC_NOW],
]);

/** Others differ in some case: AVG of integers, LEN of trailing spaces, UPPER past ASCII, CAST of bad text. */
const SAME_FUNCTIONS =
  /^(COUNT|SUM|MIN|MAX|COALESCE|NULLIF|IIF|ABS|LTRIM|RTRIM|TRIM|SUBSTRING|ROW_NUMBER|RANK|DENSE_RANK|LAG|LEAD)$/;

const WORDS_BEFORE_BRACKETS =
  /^(SELECT|DISTINCT|FROM|JOIN|ON|WHERE|AND|OR|NOT|IN|EXISTS|VALUES|AS|OVER|BY|HAVING|CASE|WHEN|THEN|ELSE|BETWEEN|LIKE)$/;

/** SQLite's spelling of a word that stands before a bracket. */
export function functionName({ key, text }: SqlToken): string {
  if (key === 'ISNULL') return 'IFNULL';
  if (SAME_FUNCTIONS.test(key) || WORDS_BEFORE_BRACKETS.test(key)) return text;
  throw new Untranslatable(key);
}

function isNumber(token: SqlToken | undefined): boolean {
  return /^\.?\d/.test(token?.text ?? '');
}

/** `+` both adds and joins, and `/` depends on types that SQLite does not keep, so only a literal settles them. */
export function operator({ text }: SqlToken, before?: SqlToken, after?: SqlToken): string {
  if (text === '+') {
    if ([before, after].some((side) => isText(side) && !/^N?'[-+.\d]+'$/i.test(side?.text ?? '')))
      return '||';
    if (isNumber(before) || isNumber(after)) return text;
    throw new Untranslatable('a + that may add or join');
  }
  if (text === '/' && !(isNumber(after) && after?.text.includes('.'))) throw new Untranslatable('a division');
  if (!/^([-*/(),=<>?]|[<>!]=|<>)$/.test(text)) throw new Untranslatable(`the sign ${text}`);
  return text;
}

export function textLiteral({ text }: SqlToken, before?: SqlToken): string {
  const literal = text.replace(/^N/i, '');
  if (before?.key === 'LIKE' && literal.includes('[')) throw new Untranslatable('a LIKE with [ ]');
  // SQLite compares dates as text, so only the spelling that Sluice stores will do.
  if (/^'(\d{1,4}\/\d\d?\/\d{1,4}|\d\d?[-.]\d\d?[-.]\d{4}|(19|20)\d\d[01]\d[0-3]\d)['\s]/.test(literal)) {
    throw new Untranslatable(`the date ${literal}`);
  }
  return literal;
}
