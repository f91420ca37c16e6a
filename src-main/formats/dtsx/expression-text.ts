import { TEXT } from '../../../src-shared/data/types.ts';
import { literalFor, parseExpression, type Token, tokenize } from '../../../src-shared/expression/index.ts';

/** `text` with each token replaced by what `change` gives for it, if anything. Spacing is kept. */
export function rewriteTokens(
  text: string,
  change: (token: Token, index: number, tokens: readonly Token[]) => string | undefined,
): string {
  const tokens = tokenize(text);
  const pieces = tokens.map((token, index) => {
    const space = index === 0 ? '' : text.slice(tokens[index - 1].end, token.start);
    return space + (change(token, index, tokens) ?? token.text);
  });
  return pieces.join('');
}

/** The name in a column, function or variable token. */
export function nameIn({ text }: Pick<Token, 'text'>): string {
  const name = text.replace(/^@/, '');
  return name.startsWith('[') ? name.slice(1, -1).replaceAll(']]', ']') : name;
}

/** The value of an expression that is one string literal. */
export function stringIn(expression: string): string | undefined {
  const { tree } = parseExpression(expression);
  return tree?.kind === 'literal' && typeof tree.value === 'string' ? tree.value : undefined;
}

export function stringLiteral(value: string): string {
  return literalFor(value, TEXT);
}

/** What an expression joins with `+`, or the whole of it where it does more than that. */
export function operandsOf(expression: string): string[] {
  const cuts: number[] = [];
  let depth = 0;
  for (const { kind, text, start } of tokenize(expression)) {
    depth += text === '(' ? 1 : text === ')' ? -1 : 0;
    if (kind !== 'operator' || depth > 0) continue;
    if (text !== '+') return [expression];
    cuts.push(start);
  }
  return [-1, ...cuts].map((cut, index) => expression.slice(cut + 1, cuts.at(index)).trim());
}

/** The name in an expression that is one variable, and otherwise nothing. */
export function variableIn(expression: string): string {
  return /^@\[[^\]]*\]$/.test(expression) ? nameIn({ text: expression }) : '';
}
