import { TYPE_KINDS } from '../data/types.ts';
import type { Span } from './diagnostic.ts';

export type TokenKind =
  | 'number'
  | 'string'
  | 'boolean'
  | 'function'
  | 'type'
  | 'column'
  | 'variable'
  | 'operator'
  | 'punctuation'
  | 'invalid';

export interface Token extends Span {
  readonly kind: TokenKind;
  readonly text: string;
}

const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{Nd}_@$#]*`;
const BRACKETED = String.raw`\[(?:[^\]]|\]\])*\]?`;

/** Unclosed quotes and brackets, and other languages' operators, are tokens too: the parser explains them. */
const PATTERNS: readonly (readonly [TokenKind, string])[] = [
  ['number', String.raw`(?:0[xX]|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)\w*`],
  ['string', String.raw`"(?:[^"\\]|\\[^]?)*"?|'(?:[^']|'')*'?|[“”„][^“”"]*[“”"]?|[‘’][^‘’]*[‘’]?`],
  ['variable', String.raw`@(?:${BRACKETED}|\$?${NAME}(?:::${NAME})?)`],
  ['column', String.raw`${NAME}|${BRACKETED}|#\d+|#\{[^}]*\}?`],
  ['operator', String.raw`[=!]==?|[<>]=|<>|![<>]|=[<>]|&&|\|\||[-+*/%<>=!~&|^?:]`],
  ['punctuation', '[(),.]'],
  ['invalid', String.raw`\S`],
];

let tokenPattern: RegExp | undefined;
let plainName: RegExp | undefined;

/** Whether `name` needs no brackets as far as its characters go. */
export function isPlainName(name: string): boolean {
  return (plainName ??= new RegExp(`^${NAME}$`, 'u')).test(name);
}

export function isTypeName(word: string): boolean {
  return Object.hasOwn(TYPE_KINDS, word.toUpperCase());
}

function classifyName(token: Token, before?: Token, after?: Token): TokenKind {
  if (before?.text === '.' || after?.text === '.') return 'column';
  if (/^(?:true|false)$/i.test(token.text)) return 'boolean';
  if (after?.text === '(') return 'function';
  return before?.text === '(' && isTypeName(token.text) ? 'type' : 'column';
}

/** Splits any text at all; every character but white space lands in a token. */
export function tokenize(text: string): Token[] {
  tokenPattern ??= new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'gu');
  const tokens = Array.from(text.matchAll(tokenPattern), (match): Token => {
    const [kind] = PATTERNS[match.indexOf(match[0], 1) - 1];
    return { kind, text: match[0], start: match.index, end: match.index + match[0].length };
  });
  return tokens.map((token, index) =>
    token.kind === 'column'
      ? { ...token, kind: classifyName(token, tokens[index - 1], tokens[index + 1]) }
      : token,
  );
}
