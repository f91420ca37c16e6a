import { depthsOf, isText, spell, type SqlToken, sqlTokens, unquoted, Untranslatable } from './tokens.ts';

const STARTS =
  /^(SELECT|INSERT|UPDATE|DELETE|TRUNCATE|CREATE|DROP|ALTER|MERGE|IF|USE|SET|BEGIN|END|COMMIT|ROLLBACK|DECLARE|EXEC|EXECUTE|PRINT|WHILE|DBCC|ELSE)$/;

/** Whether a word that can start a statement belongs to the one before, given that one's words outside brackets. */
function continues(words: readonly string[], key: string): boolean {
  const [first, last] = [words[0], words[words.length - 1]];
  const count = (word: string): number => words.filter((each) => each === word).length;
  if (key === 'END' || key === 'ELSE') return count('CASE') > count('END');
  if (first === 'CREATE' && last === 'ON') return true;
  if (first === 'WITH' && !words.some((word) => STARTS.test(word))) return true;
  if (key === 'IF') return first === 'DROP' && words.length === 2;
  if (key === 'SET') return count('UPDATE') > count('SET');
  if (key !== 'SELECT') return false;
  return (
    /^(UNION|ALL|EXCEPT|INTERSECT|AS)$/.test(last) || count('INSERT') > count('VALUES') + count('SELECT')
  );
}

/** Transact-SQL needs no semicolon between statements, and its tools add `GO`. */
function cut(tokens: readonly SqlToken[]): SqlToken[][] {
  const depths = depthsOf(tokens);
  const statements: SqlToken[][] = [[]];
  let words: string[] = [];
  tokens.forEach((token, index) => {
    const isOnOwnLine = [token, tokens.at(index + 1)].every((each) => each?.lead.includes('\n') ?? true);
    const ends = token.key === ';' || (token.key === 'GO' && isOnOwnLine);
    const starts = depths[index] === 0 && STARTS.test(token.key) && !continues(words, token.key);
    if (ends || starts) {
      statements.push([]);
      words = [];
    }
    if (ends) return;
    statements[statements.length - 1].push(token);
    if (depths[index] === 0) words.push(token.key);
  });
  return statements.filter((statement) => statement.length > 0);
}

function keysOf(statement: readonly SqlToken[] = []): string {
  return statement.map(({ key }) => key).join(' ');
}

/** `statement` with the test of an `IF` built in, where that only asks the catalogue for the same table. */
function guarded(test: readonly SqlToken[], statement: readonly SqlToken[] = []): SqlToken[] {
  const [condition, verb] = [keysOf(test), keysOf(statement.slice(0, 2))];
  const table = unquoted(statement.at(2)?.parts?.at(-1) ?? '').toLowerCase();
  const namesTable = test.some(
    (token) =>
      isText(token) &&
      token.text
        .toLowerCase()
        .split(/[.'[\]]/)
        .includes(table),
  );
  const asksCatalogue =
    /^IF \(?\s*OBJECT_ID \([^()]*\) IS (NOT )?NULL( \))?$/.test(condition) ||
    /^IF (NOT )?EXISTS \( SELECT \S+ FROM \S*(sys\W*(objects|tables)|information_schema\W+tables)\W* WHERE (?!.* OR ).*\)$/i.test(
      condition,
    );
  const wantsAbsent = /^IF NOT|IS NULL( \))?$/.test(condition);
  if (
    table === '' ||
    !namesTable ||
    !asksCatalogue ||
    verb !== (wantsAbsent ? 'CREATE TABLE' : 'DROP TABLE')
  ) {
    throw new Untranslatable('IF');
  }
  const guard = sqlTokens(wantsAbsent ? ' IF NOT EXISTS' : ' IF EXISTS');
  return [{ ...statement[0], lead: test[0].lead }, statement[1], ...guard, ...statement.slice(2)];
}

/** A run is one transaction already, and these settings are how SQLite behaves anyway. */
const NO_EFFECT =
  /^(BEGIN TRAN(SACTION)?( \w+)?|COMMIT( \w+){0,2}|SET (NOCOUNT \w+|(XACT_ABORT|ANSI_NULLS|ANSI_PADDING|QUOTED_IDENTIFIER) ON))$/;

/** The statements of a script that have an effect, each starting with its verb. */
export function statementsOf(sql: string, database: string): SqlToken[][] {
  const pending = cut(sqlTokens(sql));
  const statements: SqlToken[][] = [];
  for (let statement; (statement = pending.shift());) {
    if (statement[0].key === 'USE') {
      if (unquoted(statement.at(1)?.text ?? '').toLowerCase() === database.toLowerCase()) continue;
      throw new Untranslatable(`a change of database (${spell(statement).trim().split('\n').at(-1)})`);
    }
    if (statement[0].key === 'IF') {
      const isBlock = keysOf(pending[0]) === 'BEGIN' && keysOf(pending[2]) === 'END';
      statements.push(guarded(statement, pending.splice(0, isBlock ? 3 : 1).at(isBlock ? 1 : 0)));
    } else if (!NO_EFFECT.test(keysOf(statement))) statements.push(statement);
  }
  return statements;
}
