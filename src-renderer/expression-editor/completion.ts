import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { formatType } from '../../src-shared/data/types.ts';
import {
  callAt,
  catalogue,
  type CatalogueEntry,
  checkExpression,
  columnReference,
  type Token,
  tokenize,
  variableReference,
} from '../../src-shared/expression/index.ts';
import { countOf } from '../../src-shared/wording.ts';
import { type ExpressionContext, expressionContext } from './context.ts';

const COMPARISON = /^(?:[=!<>]=|[<>=])$/;
const WORDS: ReadonlySet<Token['kind']> = new Set(['column', 'function', 'type', 'variable', 'boolean']);

function entryOption(entry: CatalogueEntry, template = entry.template): Completion {
  const detail = entry.isAddition ? `${entry.returns} · Sluice only` : entry.returns;
  return snippetCompletion(template, {
    label: entry.name,
    type: entry.kind,
    detail: entry.kind === 'cast' ? 'cast' : detail,
    info: `${entry.signature}\n${entry.description}`,
    boost: entry.kind === 'cast' ? -2 : -1,
  });
}

function nameOptions({ scope }: ExpressionContext, isAfterBracket: boolean): Completion[] {
  return [
    ...(scope?.columns ?? []).map(({ name, type }) => ({
      label: columnReference(name),
      type: 'column',
      detail: formatType(type),
      boost: 2,
    })),
    ...(scope?.variables ?? []).map(({ name, type }) => ({
      label: variableReference(name),
      type: 'variable',
      detail: formatType(type),
      boost: name.startsWith('System::') ? -3 : 1,
    })),
    ...catalogue()
      .filter(({ kind }) => kind !== 'operator')
      .map((entry) =>
        entry.kind === 'cast' && isAfterBracket
          ? entryOption(entry, entry.template.slice(1))
          : entryOption(entry),
      ),
    ...['TRUE', 'FALSE'].map((label) => ({ label, type: 'boolean', boost: -1 })),
  ];
}

/** The column that a value after `before` is compared with: in `Ticker == `, or in `IN(Ticker, `. */
function comparedColumn(text: string, before: readonly Token[]): Token | undefined {
  const last = before.at(-1);
  if (last && COMPARISON.test(last.text)) return before.at(-2);
  const call = last?.text === ',' ? callAt(text, last.end) : undefined;
  if (call?.entry.returns !== 'DT_BOOL') return undefined;
  const [column, comma] = before.filter(({ start }) => start >= call.end).slice(1);
  return comma?.text === ',' ? column : undefined;
}

function valueOptions({ scope, values }: ExpressionContext, column: Token | undefined): Completion[] {
  const index =
    scope && column?.kind === 'column'
      ? checkExpression(column.text, scope).expression?.columns[0]
      : undefined;
  return (values?.[index ?? -1] ?? [])
    .filter(({ text }) => text !== null)
    .map(({ literal, rows }, rank) => ({
      label: literal,
      type: 'value',
      detail: countOf(rows, 'row'),
      boost: 99 - rank,
    }));
}

/** Names while one is typed, and after a comparison the values that the column really has. */
export function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const text = state.doc.toString();
  const context = state.facet(expressionContext);
  const tokens = tokenize(text);
  const typed = tokens.find(
    ({ kind, start, end }) => start < pos && pos <= end && kind !== 'operator' && kind !== 'punctuation',
  );
  const from = typed?.start ?? pos;
  const before = tokens.filter(({ end }) => end <= from);
  const isName = typed !== undefined && (WORDS.has(typed.kind) || typed.text === '@');
  if (isName) return { from, options: nameOptions(context, before.at(-1)?.text === '(') };

  // A finished literal is left alone, so that Enter never turns 10 into 100.
  const isFinished =
    typed !== undefined && (typed.kind !== 'string' || /^".*"$/s.test(text.slice(from, pos)));
  if (isFinished && !explicit) return null;
  const isWaiting =
    typed !== undefined || explicit || (text[pos - 1] === ' ' && !/^\s*[^\s)]/.test(text.slice(pos)));
  const values = isWaiting ? valueOptions(context, comparedColumn(text, before)) : [];
  if (values.length > 0) return { from, to: text[pos] === '"' && typed ? pos + 1 : pos, options: values };
  return explicit && !typed ? { from, options: nameOptions(context, false) } : null;
}
