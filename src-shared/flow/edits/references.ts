import { columnReference, type Token, tokenize, variableReference } from '../../expression/index.ts';

/** What a setting's text is, by its key. A new kind of component that uses these keys needs no change here. */
const KINDS = new Map<string, Kind>([
  ['condition', 'expression'],
  ['expression', 'expression'],
  ['expressions', 'expression'],
  ['parameters', 'expression'],
  ['variable', 'variable'],
  ['results', 'variable'],
  ['connection', 'connection'],
]);

type Kind = 'expression' | 'variable' | 'connection';
type Rewrites = Partial<Record<Kind, (text: string) => string>>;

/** Rewrites the references in the settings of tasks, components, a connection or a variable, at any depth. */
export function rewriteReferences<Settings>(settings: Settings, rewrites: Rewrites): Settings {
  const rewritten = (value: unknown, kind?: Kind): unknown => {
    if (typeof value === 'string') return (kind && rewrites[kind]?.(value)) ?? value;
    if (Array.isArray(value)) return value.map((each) => rewritten(each, kind));
    if (typeof value !== 'object' || value === null) return value;
    // The keys of `types` are a user's column names.
    const entries = Object.entries(value).map(([key, inner]): [string, unknown] => [
      key,
      key === 'types' ? inner : rewritten(inner, kind ?? KINDS.get(key)),
    ]);
    return Object.fromEntries(entries);
  };
  return rewritten(settings) as Settings;
}

function replaceTokens(
  text: string,
  replacement: (token: Token, next?: Token) => string | undefined,
): string {
  return tokenize(text).reduceRight((result, token, index, tokens) => {
    const replaced = replacement(token, tokens.at(index + 1));
    return replaced === undefined
      ? result
      : result.slice(0, token.start) + replaced + result.slice(token.end);
  }, text);
}

function unbracketed(spelling: string): string {
  return spelling.startsWith('[') ? spelling.slice(1, -1).replaceAll(']]', ']') : spelling;
}

/** `nameFor` hears each variable as it is written, with or without a namespace, and gives any new name. */
export function variableRewrites(nameFor: (name: string) => string | undefined): Rewrites {
  return {
    expression: (text) =>
      replaceTokens(text, (token) => {
        const next = token.kind === 'variable' ? nameFor(unbracketed(token.text.slice(1))) : undefined;
        return next === undefined ? undefined : variableReference(next);
      }),
    variable: (name) => nameFor(name) ?? name,
  };
}

/** Follows renamed components in `[Component].[Column]`. */
export function componentRewrites(renames: ReadonlyMap<string, string>): Rewrites {
  const folded = new Map(Array.from(renames, ([from, to]) => [from.toLowerCase(), to]));
  return {
    expression: (text) =>
      replaceTokens(text, (token, next) => {
        const renamed = next?.text === '.' ? folded.get(unbracketed(token.text).toLowerCase()) : undefined;
        return renamed === undefined ? undefined : columnReference(renamed);
      }),
  };
}
