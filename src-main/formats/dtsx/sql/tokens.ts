/** A word, a literal or a sign. A dotted name such as `[dbo].[Orders]` is one token. */
export interface SqlToken {
  /** The space and comments before it. */
  readonly lead: string;
  readonly text: string;
  /** In capitals for a single bare word, and otherwise the same as `text`. */
  readonly key: string;
  /** The parts of a name, as they are spelled. */
  readonly parts?: readonly string[];
}

/** Thrown for SQL that has no exact SQLite equal. Its message names what is at fault. */
export class Untranslatable extends Error {}

const PART = String.raw`\[(?:[^\]]|\]\])*\]|"(?:[^"]|"")*"|\x60[^\x60]*\x60|[\p{L}_@#][\p{L}\p{N}_@#$]*`;
const LEAD = String.raw`(?:\s|--.*|/\*[^]*?\*/)*`;
const LITERAL = String.raw`N?'(?:[^']|'')*'|0x\w*|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const NAME = String.raw`(?:${PART})(?:\s*\.+\s*(?:${PART}|\*))*`;

export function sqlTokens(sql: string): SqlToken[] {
  const pattern = new RegExp(String.raw`(${LEAD})(?:(${LITERAL})|(${NAME})|([<>!]=|<>|\S|$))`, 'giuy');
  const parts = new RegExp(String.raw`${PART}|\*|(?<=\.)(?=\.)`, 'gu');
  const tokens = Array.from(sql.matchAll(pattern), ([, lead, literal, name, sign]): SqlToken => {
    const text = literal ?? name ?? sign;
    if (!name) return { lead, text, key: text };
    return {
      lead,
      text,
      key: /^\w+$/.test(name) ? name.toUpperCase() : name,
      parts: name.match(parts) ?? [],
    };
  });
  return tokens.filter(({ text }) => text !== '');
}

export function unquoted(part: string): string {
  if (!/^["[`]/.test(part)) return part;
  const close = part.slice(-1);
  return part.slice(1, -1).replaceAll(close + close, () => close);
}

export function isText(token: SqlToken | undefined): boolean {
  return token !== undefined && /^N?'./is.test(token.text);
}

export function spell(tokens: readonly SqlToken[]): string {
  return tokens.map(({ lead, text }) => lead + text).join('');
}

/** For each token, how many brackets are open around it. A bracket is outside its own pair. */
export function depthsOf(tokens: readonly SqlToken[]): number[] {
  let depth = 0;
  return tokens.map(({ key }) => (key === '(' ? depth++ : key === ')' ? --depth : depth));
}
