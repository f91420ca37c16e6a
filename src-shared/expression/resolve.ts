import { indexOfName, nearestName } from '../names.ts';
import { quoted, quotedList } from '../wording.ts';
import { diagnosticAt, Problem, replacement, type Diagnostic } from './diagnostic.ts';
import { quoteText } from './literals.ts';
import { columnReference, variableReference } from './printer.ts';
import type { SyntaxOf } from './syntax.ts';
import { isPlainName, tokenize } from './tokenizer.ts';
import type { Scope, Typed, TypedOf } from './typed.ts';

function unknownColumn(source: SyntaxOf<'column'>, names: readonly string[]): Problem {
  const within = source.component === undefined ? '' : ` from ${quoted(source.component)}`;
  const missing = `There is no column ${quoted(source.name)}${within}.`;
  const nearest = nearestName(names, source.name);
  if (nearest !== undefined) {
    const fix = replacement(source, columnReference(nearest, source.component));
    return new Problem(source, `${missing} Did you mean ${quoted(nearest)}?`, fix);
  }
  const known = names.length > 0 ? ` The columns are ${quotedList(names)}.` : '';
  const isBare = source.end - source.start === source.name.length;
  if (!isBare) return new Problem(source, missing + known);
  return new Problem(
    source,
    `${missing}${known} Text goes in double quotes.`,
    replacement(source, quoteText(source.name)),
  );
}

export function resolveColumn(source: SyntaxOf<'column'>, { columns }: Scope): TypedOf<'column'> {
  let candidates = columns;
  if (source.component !== undefined) {
    const components = [...new Set(columns.map((column) => column.component))];
    const component = components[indexOfName(components, source.component)] as string | undefined;
    if (component === undefined) {
      const known = components.length > 0 ? ` They come from ${quotedList(components)}.` : '';
      throw new Problem(source, `No column here comes from ${quoted(source.component)}.${known}`);
    }
    candidates = columns.filter((column) => column.component === component);
  }
  const exact = candidates.filter((column) => column.name === source.name);
  const folded = source.name.toLowerCase();
  const matches = exact.length > 0 ? exact : candidates.filter(({ name }) => name.toLowerCase() === folded);
  if (matches.length === 0)
    throw unknownColumn(
      source,
      candidates.map((column) => column.name),
    );
  if (matches.length > 1) {
    const references = matches.map(({ name, component }) =>
      columnReference(name, exact.length > 0 ? component : undefined),
    );
    const message = `${quoted(source.name)} could be ${references.join(' or ')}.`;
    throw new Problem(source, message, ...references.map((reference) => replacement(source, reference)));
  }
  const [column] = matches;
  return { kind: 'column', type: column.type, source, column, index: columns.indexOf(column) };
}

function withoutNamespace(name: string): string {
  return name.replace(/^[^:]*::/, '');
}

export function resolveVariable(source: SyntaxOf<'variable'>, { variables }: Scope): Typed {
  const matches = variables.filter(
    ({ name }) => name === source.name || withoutNamespace(name) === source.name,
  );
  if (matches.length === 1) return { kind: 'variable', source, name: matches[0].name, type: matches[0].type };
  if (matches.length > 1) {
    const references = matches.map(({ name }) => variableReference(name));
    const message = `${quoted(source.name)} could be ${references.join(' or ')}.`;
    throw new Problem(source, message, ...references.map((reference) => replacement(source, reference)));
  }
  const missing = `There is no variable or parameter ${quoted(source.name)}.`;
  const nearest = nearestName(
    variables.map(({ name }) => withoutNamespace(name)),
    withoutNamespace(source.name).trim(),
  );
  const meant = variables.find(({ name }) => withoutNamespace(name) === nearest);
  if (!meant) throw new Problem(source, missing);
  const reference = variableReference(meant.name);
  throw new Problem(source, `${missing} Did you mean ${reference}?`, replacement(source, reference));
}

/** Where a diagnostic falls on a name such as `Unit Price` written without brackets, says that instead. */
export function blameMissingBrackets(
  text: string,
  scope: Scope,
  diagnostics: readonly Diagnostic[],
): Diagnostic[] {
  const names = scope.columns
    .map(({ name }) => name)
    .filter((name) => name.trim() !== '' && !isPlainName(name));
  if (names.length === 0) return [...diagnostics];
  names.sort((a, b) => b.length - a.length);
  const tokens = tokenize(text);
  const ends = new Set(tokens.map((token) => token.end));
  const explained = diagnostics.map((diagnostic) => {
    const near = tokens.filter(
      ({ start }) => start <= diagnostic.start && start > diagnostic.start - names[0].length,
    );
    for (const { start } of near) {
      const name = names.find((each) => {
        const end = start + each.length;
        return (
          end > diagnostic.start &&
          ends.has(end) &&
          text.slice(start, end).toLowerCase() === each.toLowerCase()
        );
      });
      if (name === undefined || /^\d+$/.test(name)) continue;
      const span = { start, end: start + name.length };
      const message = `The column ${quoted(name)} needs brackets, as its name has more than letters and digits.`;
      return diagnosticAt(span, message, replacement(span, columnReference(name)));
    }
    return diagnostic;
  });
  return [...new Map(explained.map((each) => [`${each.start} ${each.message}`, each])).values()];
}
