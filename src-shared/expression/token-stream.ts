import { cutShort, diagnosticAt, MOST_DIAGNOSTICS, Problem } from './diagnostic.ts';
import type { Diagnostic, Fix, Span } from './diagnostic.ts';
import { tokenize, type Token } from './tokenizer.ts';

/** The parser's place in an expression. Past the last token it yields an empty one. */
export class TokenStream {
  readonly text: string;
  private readonly tokens: readonly Token[];
  private readonly diagnostics: Diagnostic[];
  private index = 0;

  constructor(text: string, diagnostics: Diagnostic[]) {
    this.text = text;
    this.tokens = tokenize(text);
    this.diagnostics = diagnostics;
  }

  peek(ahead = 0): Token {
    const end = this.text.length;
    return this.tokens[this.index + ahead] ?? { kind: 'invalid', text: '', start: end, end };
  }

  next(): Token {
    this.index++;
    return this.peek(-1);
  }

  /** Whether a token is the symbol or, in any letter case, the word `wanted`. */
  isAt(wanted: string, ahead = 0): boolean {
    const { text } = this.peek(ahead);
    return text.length === wanted.length && text.toUpperCase() === wanted;
  }

  take(wanted: string): Token | undefined {
    return this.isAt(wanted) ? this.next() : undefined;
  }

  startsOperand(ahead = 0): boolean {
    const { kind, text } = this.peek(ahead);
    return text === '(' || text === '!' || !['operator', 'punctuation', 'invalid'].includes(kind);
  }

  /** From `first` to the last token taken. */
  spanFrom(first: Span): Span {
    return { start: first.start, end: this.peek(-1).end };
  }

  textOf(span: Span): string {
    return this.text.slice(span.start, span.end);
  }

  /** Records a slip whose meaning is clear enough to parse on. */
  note(span: Span, message: string, ...fixes: Fix[]): void {
    if (this.diagnostics.length >= MOST_DIAGNOSTICS) throw new Problem(span, message, ...fixes);
    this.diagnostics.push(diagnosticAt(span, message, ...fixes));
  }

  expected(wanted: string, ...fixes: Fix[]): Problem {
    const token = this.peek();
    const found = token.text === '' ? 'the expression ends' : `found ${cutShort(token.text)}`;
    return new Problem(token, `Expected ${wanted}, but ${found}.`, ...fixes);
  }
}
