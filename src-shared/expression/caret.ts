import { catalogue, type CatalogueEntry } from './catalogue.ts';
import type { Span } from './diagnostic.ts';
import { tokenize, type Token } from './tokenizer.ts';

/** The span is that of the function's name. */
export interface CallAtCaret extends Span {
  readonly entry: CatalogueEntry;
  /** An index into the entry's parameters, unless the call has too many arguments. */
  readonly argumentIndex: number;
}

/** The innermost call of a known function around a caret, in text that may be unfinished. */
export function callAt(text: string, caret: number): CallAtCaret | undefined {
  const open: { name?: Token; commas: number }[] = [];
  let previous: Token | undefined;
  for (const token of tokenize(text.slice(0, caret))) {
    if (token.text === '(')
      open.push({ name: previous?.kind === 'function' ? previous : undefined, commas: 0 });
    else if (token.text === ')') open.pop();
    else if (token.text === ',' && open.length > 0) open[open.length - 1].commas++;
    previous = token;
  }
  for (const { name, commas } of open.reverse()) {
    const wanted = name?.text.replace(/^\[|\]$/g, '').toUpperCase();
    const entry = catalogue().find((each) => each.kind === 'function' && each.name === wanted);
    if (!name || !entry) continue;
    const argumentIndex = entry.repeatsLast ? Math.min(commas, entry.parameters.length - 1) : commas;
    return { entry, argumentIndex, start: name.start, end: name.end };
  }
  return undefined;
}
