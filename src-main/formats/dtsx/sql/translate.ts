import { messageOf } from '../../../../src-shared/user-error.ts';
import { openTemporary } from '../../sqlite/open.ts';
import { quoteName } from '../../sqlite/sql-text.ts';
import { CLOCKS, functionName, operator, textLiteral } from './operands.ts';
import { statementsOf } from './statements.ts';
import { depthsOf, isText, spell, type SqlToken, sqlTokens, unquoted, Untranslatable } from './tokens.ts';

export interface SqlContext {
  /** The name of the connection's database on its server. */
  readonly database: string;
  tableName(schema: string, table: string): string;
  /** The `@name` parameters that the task binds, in small letters. */
  readonly parameterNames?: readonly string[];
}

export interface TableUse {
  readonly table: string;
  /** The first word of its statement where it is that statement's target, and otherwise `SELECT`. */
  readonly verb: string;
}

export interface Translation {
  readonly statements: string[];
  readonly tables: TableUse[];
  /** For each marker in turn, the name that it had, if any. */
  readonly parameters: (string | undefined)[];
  /** Whether the result rests on how the database compares text. */
  comparesText: boolean;
}

const KNOWN_VERBS = /^(SELECT|WITH|INSERT|UPDATE|DELETE|(DROP|CREATE) TABLE|CREATE (\w+ )*INDEX)\b/;
const CLAUSES = /^(SELECT|FROM|WHERE|GROUP|ORDER|HAVING|SET|VALUES)$/;
const FOREIGN_WORDS = /^(IDENTITY|TOP|OUTPUT|APPLY|PIVOT|UNPIVOT|COLLATE|SYSTEM_USER|CURRENT_USER)$/;

/** Words that only steer SQL Server's locks and storage. */
const HINTS = [
  /^WITH \( (NOLOCK|TABLOCK|READUNCOMMITTED) \)/,
  /^\( NOLOCK \)/,
  /^WITH \( PAD_INDEX [^()]*\)/,
  /^(TEXTIMAGE_)?ON \[PRIMARY\]/,
  /^(NON)?CLUSTERED\b/,
];

function withoutHints(tokens: readonly SqlToken[]): SqlToken[] {
  const kept: SqlToken[] = [];
  for (let index = 0; index < tokens.length; index++) {
    const mayStart = /^(WITH|\(|ON|TEXTIMAGE_ON|(NON)?CLUSTERED)$/.test(tokens[index].key);
    const ahead = mayStart
      ? tokens
          .slice(index, index + 40)
          .map(({ key }) => key)
          .join(' ')
      : '';
    const hint = HINTS.map((pattern) => pattern.exec(ahead)).find(Boolean);
    if (hint) index += hint[0].split(' ').length - 1;
    else kept.push(tokens[index]);
  }
  return kept;
}

/** Puts a statement's first words, and its `TOP`, as SQLite has them. */
function reshaped(tokens: readonly SqlToken[]): readonly SqlToken[] {
  const [{ key, lead }, second] = tokens;
  const starting = (words: string, count: number): SqlToken[] => [
    ...sqlTokens(lead + words),
    ...tokens.slice(count),
  ];
  if (key === 'TRUNCATE') return starting('DELETE FROM', 2);
  if (key === 'DELETE' && second?.key !== 'FROM') return starting('DELETE FROM', 1);
  if (key === 'INSERT' && second?.key !== 'INTO') return starting('INSERT INTO', 1);
  const start = tokens
    .slice(0, 7)
    .map((token) => token.key)
    .join(' ');
  const top = /^(SELECT (?:DISTINCT )?)TOP (?:(\d+)|\( (\d+) \)) (?!PERCENT|WITH)/.exec(start);
  if (!top || tokens.some((token) => /^(UNION|EXCEPT|INTERSECT)$/.test(token.key))) return tokens;
  const [from, to] = [top[1], top[0]].map((words) => words.split(' ').length - 1);
  return [...tokens.slice(0, from), ...tokens.slice(to), ...sqlTokens(` LIMIT ${top[2] ?? top[3]}`)];
}

/** The name in SQLite of a table that is written `[database].[schema].[table]` or shorter. */
export function tableOf(parts: readonly string[], context: SqlContext): string {
  const [table, schema = '', database = '', server] = parts.map(unquoted).reverse();
  if (server !== undefined || !['', context.database.toLowerCase()].includes(database.toLowerCase())) {
    throw new Untranslatable(`a table of another database (${parts.join('.')})`);
  }
  if (/^[#@]|^sys(objects|columns)$/i.test(table) || /^(sys|information_schema)$/i.test(schema)) {
    throw new Untranslatable(`the table ${parts.join('.')}`);
  }
  return context.tableName(schema, table);
}

function spelledTable(parts: readonly string[], table: string): string {
  const last = parts[parts.length - 1];
  return unquoted(last) === table && !last.includes(']]') ? last : quoteName(table);
}

function translateStatement(original: readonly SqlToken[], context: SqlContext, into: Translation): string {
  const tokens = reshaped(withoutHints(original));
  const verb = tokens[0].key;
  const start = tokens
    .slice(0, 4)
    .map(({ key }) => key)
    .join(' ');
  if (!KNOWN_VERBS.test(start)) {
    throw new Untranslatable(/^(CREATE|DROP|ALTER|SET|BEGIN) \w+|^\S+/.exec(start)?.[0]);
  }
  const depths = depthsOf(tokens);
  const isDefinition = verb === 'CREATE';
  const clauses: string[] = [];
  let hasTarget = verb === 'SELECT' || verb === 'WITH';
  let droppedUpTo = -1;

  const isTablePlace = (index: number): boolean => {
    const before = tokens[index - 1].key;
    if (tokens[index].key === 'IF') return false;
    if (!hasTarget && /^(TABLE|EXISTS|ON|UPDATE|INTO)$/.test(before)) return true;
    return /^(FROM|JOIN|REFERENCES)$/.test(before) || (before === ',' && clauses[depths[index]] === 'FROM');
  };

  const translateName = (token: SqlToken, parts: readonly string[], index: number): string => {
    const [before, after] = [tokens[index - 1], tokens.at(index + 1)];
    if (FOREIGN_WORDS.test(token.key) || (token.key === 'INTO' && index > 1))
      throw new Untranslatable(token.key);
    if (isTablePlace(index)) {
      const table = tableOf(parts, context);
      into.tables.push({ table, verb: hasTarget ? 'SELECT' : verb });
      hasTarget = true;
      return spelledTable(parts, table);
    }
    if (token.text.startsWith('@')) {
      if (!context.parameterNames?.includes(token.text.toLowerCase())) throw new Untranslatable(token.text);
      into.parameters.push(token.text.toLowerCase());
      return '?';
    }
    const clock = CLOCKS.get(token.key);
    if (clock && after?.key === '(') droppedUpTo = index + 2;
    if (clock) return clock;
    if (after?.key === '(' && isDefinition && tokens.at(index + 2)?.key === 'MAX') droppedUpTo = index + 3;
    if (after?.key === '(' && (!isDefinition || /^(DEFAULT|AS|\()$/.test(before.key)))
      return functionName(token);
    if (
      after?.key === '=' &&
      clauses[depths[index]] === 'SELECT' &&
      /^(SELECT|DISTINCT|,)$/.test(before.key)
    ) {
      throw new Untranslatable(`the alias ${token.text} =`);
    }
    if (parts.length < 3) return token.text;
    const table = parts.slice(0, -1);
    return `${spelledTable(table, tableOf(table, context))}.${parts[parts.length - 1]}`;
  };

  const translated = tokens.flatMap((token, index): SqlToken[] => {
    if (index <= droppedUpTo) return [];
    const [before, after, depth] = [tokens[index - 1], tokens.at(index + 1), depths[index]];
    if (token.key === '(') clauses[depth + 1] = '';
    // SQLite would join the target to itself, where SQL Server takes the two for one.
    if (token.key === 'FROM' && depth === 0 && clauses[0] === 'SET')
      throw new Untranslatable('UPDATE … FROM');
    if (CLAUSES.test(token.key)) clauses[depth] = token.key;
    if (token.key === '?') into.parameters.push(undefined);
    if (index === 0) return [token];
    if (token.parts) return [{ ...token, text: translateName(token, token.parts, index) }];
    if (/^0x/i.test(token.text)) throw new Untranslatable('a binary literal');
    if (/^\.?\d/.test(token.text)) return [token];
    if (!isText(token)) return [{ ...token, text: operator(token, before, after) }];
    into.comparesText ||=
      /\p{L}/u.test(token.text.slice(1)) &&
      !/^(SET|VALUES|SELECT|)$/.test(clauses.slice(0, depth + 1).findLast(Boolean) ?? '');
    return [{ ...token, text: textLiteral(token, before) }];
  });
  return spell(translated).trim();
}

/** The tables are not there to ask, so this finds only what SQLite cannot parse. */
function requireParsable(statements: readonly string[]): void {
  const database = openTemporary();
  try {
    for (const statement of statements) {
      try {
        database.prepare(statement);
      } catch (error) {
        if (/^no such /.test(messageOf(error))) continue;
        throw new Untranslatable(
          `syntax that SQLite lacks (${messageOf(error).replace(/: syntax error$/, '')})`,
        );
      }
    }
  } finally {
    database.close();
  }
}

/** Transact-SQL as SQLite statements with the same effect. Throws `Untranslatable` unless that is certain. */
export function translateSql(sql: string, context: SqlContext): Translation {
  const translation: Translation = { statements: [], tables: [], parameters: [], comparesText: false };
  for (const statement of statementsOf(sql, context.database)) {
    translation.statements.push(translateStatement(statement, context, translation));
  }
  requireParsable(translation.statements);
  return translation;
}
