export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function nameList(names: readonly string[]): string {
  return names.map(quoteName).join(', ');
}

export interface SqlStatement {
  readonly sql: string;
  /** Its line in the script, from 1. */
  readonly line: number;
  /** Its words in capitals, without quoted text and comments. */
  readonly words: readonly string[];
  readonly parameterCount: number;
  /** Its first marker that is not a plain `?`, such as `:id` or `?1`. */
  readonly namedMarker?: string;
}

const TOKEN = /--.*|\/\*[^]*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|`[^`]*`?|\[[^\]]*\]?|[:@]?[\w$]+|\?\d+|\S/g;

/** Cuts a script at its semicolons, as SQLite does: a trigger's body runs on to `; END`. */
export function splitStatements(script: string): SqlStatement[] {
  const statements: SqlStatement[] = [];
  let tokens: RegExpExecArray[] = [];
  let line = 1;
  let counted = 0;
  const finish = (): void => {
    const [first, last] = [tokens.at(0), tokens.at(-1)];
    if (!first || !last) return;
    line += script.slice(counted, first.index).split('\n').length - 1;
    counted = first.index;
    statements.push({
      sql: script.slice(first.index, last.index + last[0].length),
      line,
      words: tokens.filter(([text]) => /^\w/.test(text)).map(([text]) => text.toUpperCase()),
      parameterCount: tokens.filter(([text]) => text === '?').length,
      namedMarker: tokens.find(([text]) => /^[:@?]./.test(text))?.[0],
    });
    tokens = [];
  };
  for (const token of script.matchAll(TOKEN)) {
    if (/^(--|\/\*)/.test(token[0])) continue;
    if (token[0] === ';' && !isInsideTrigger(tokens)) finish();
    else tokens.push(token);
  }
  finish();
  return statements;
}

function isInsideTrigger(tokens: readonly RegExpExecArray[]): boolean {
  const spell = (some: readonly RegExpExecArray[]): string => some.map(([text]) => text).join(' ');
  return (
    /^CREATE (TEMP\w* )?TRIGGER\b/i.test(spell(tokens.slice(0, 3))) &&
    !/^; END$/i.test(spell(tokens.slice(-2)))
  );
}
