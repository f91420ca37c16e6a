import { UserError } from '../user-error.ts';

/** Offsets into an expression's text; `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Replaces its span with `text`. */
export interface Fix extends Span {
  readonly title: string;
  readonly text: string;
}

export interface Diagnostic extends Span {
  readonly message: string;
  readonly fixes: readonly Fix[];
}

/** More would only repeat themselves, and each may cost a search of every name. */
export const MOST_DIAGNOSTICS = 20;

const SHOWN_AROUND = 50;

export function spanOf(first: Span, last: Span = first): Span {
  return { start: first.start, end: last.end };
}

export function cutShort(text: string, most = SHOWN_AROUND): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

export function replacement(span: Span, text: string, title = `Change to ${cutShort(text)}`): Fix {
  return { title, ...spanOf(span), text };
}

export function diagnosticAt(span: Span, message: string, ...fixes: Fix[]): Diagnostic {
  return { ...spanOf(span), message, fixes };
}

/** Ends the parsing or checking of a part of an expression. */
export class Problem extends UserError {
  readonly diagnostic: Diagnostic;

  constructor(span: Span, message: string, ...fixes: Fix[]) {
    super(message);
    this.diagnostic = diagnosticAt(span, message, ...fixes);
  }
}

/** Runs `work`, and adds its problem to `diagnostics` if it has one. */
export function collecting<T>(diagnostics: Diagnostic[], work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Problem)) throw thrown;
    diagnostics.push(thrown.diagnostic);
    return undefined;
  }
}

export function applyFix(text: string, fix: Fix): string {
  return text.slice(0, fix.start) + fix.text + text.slice(fix.end);
}

function excerpt(text: string, { start, end }: Span): { line: string; carets: string } {
  const lead = start > SHOWN_AROUND ? `…${text.slice(start - SHOWN_AROUND, start)}` : text.slice(0, start);
  const marked = cutShort(text.slice(start, end), 2 * SHOWN_AROUND);
  return {
    line: (lead + marked + cutShort(text.slice(end))).replace(/\p{Cc}/gu, ' '),
    carets: ' '.repeat(lead.length) + '^'.repeat(Math.max(marked.length, 1)),
  };
}

/** Plain text for a terminal: the message, the expression with carets under the span, and each fix applied. */
export function renderDiagnostic(text: string, diagnostic: Diagnostic): string {
  const { line, carets } = excerpt(text, diagnostic);
  const fixes = diagnostic.fixes.map((fix) => {
    const fixed = excerpt(applyFix(text, fix), { start: fix.start, end: fix.start + fix.text.length });
    return `  Try: ${fixed.line}`;
  });
  return [diagnostic.message, `  ${line}`, `  ${carets}`, ...fixes].join('\n');
}
