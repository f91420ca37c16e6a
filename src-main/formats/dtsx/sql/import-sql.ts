import { foreignSqlMark } from '../../../../src-shared/flow/foreign-sql.ts';
import { quoted, quotedList } from '../../../../src-shared/wording.ts';
import { stringLiteral } from '../expression-text.ts';
import { note, type Site } from '../importing.ts';
import type { Manager } from '../managers.ts';
import { NoEquivalent } from '../notes.ts';
import { sqlWithoutSecrets } from '../secrets.ts';
import { expressionOf, templateOf } from './template.ts';
import { sqlTokens, Untranslatable } from './tokens.ts';
import { type SqlContext, tableOf, translateSql, type Translation } from './translate.ts';

export interface SqlRequest {
  readonly sql: string;
  /** Computes the SQL in place of `sql`, with the flow's names for its variables. */
  readonly expression?: string;
  /** What keeps it from being translated, if that is known already. */
  readonly fault?: string;
  readonly parameterNames?: readonly string[];
  /** Changes the translated statements before they are joined. */
  readonly adapt?: (statements: string[]) => string[];
}

interface ImportedSql {
  readonly sql: string;
  readonly expression?: string;
  /** Missing where the SQL was kept as it is. */
  readonly translation?: Translation;
}

function contextOf(manager: Manager, site: Site): SqlContext {
  return {
    database: manager.original,
    tableName(schema, table) {
      const name = site.tables.name(manager, schema, table);
      if (!/^(dbo)?$/i.test(schema)) {
        site.notes.add(
          {},
          `SQLite has no schemas, so ${quoted(`${schema}.${table}`)} is the table ${quoted(name)}.`,
        );
      }
      return name;
    },
  };
}

/** The SQLite name of a table that a component names. */
export function importTableName(written: string, manager: Manager, site: Site): string {
  const tokens = sqlTokens(written);
  try {
    return tableOf(
      (tokens.length === 1 && tokens[0].parts) || [`"${written.replaceAll('"', '""')}"`],
      contextOf(manager, site),
    );
  } catch (error) {
    throw error instanceof Untranslatable ? new NoEquivalent(`It uses ${error.message}.`) : error;
  }
}

function translated(request: SqlRequest, manager: Manager, site: Site): ImportedSql {
  if (request.fault) throw new Untranslatable(request.fault);
  const template =
    request.expression === undefined ? undefined : templateOf(request.expression, site.variables);
  const text = template?.sql ?? request.sql;
  if (sqlWithoutSecrets(text) !== text) throw new Untranslatable('a password, which was not copied');
  const translation = translateSql(text, {
    ...contextOf(manager, site),
    parameterNames: request.parameterNames,
  });
  const statements = request.adapt?.(translation.statements) ?? translation.statements;
  const sql = statements.join(';\n');
  if (template?.fixed.length)
    note(
      site,
      `Its SQL holds the saved text of ${quotedList(template.fixed)}, translated, and no longer follows that.`,
    );
  if (translation.comparesText) {
    note(
      site,
      'Its SQL compares text. SQLite respects letter case and trailing spaces, where SQL Server usually does not.',
    );
  }
  if (!site.isOff) site.tables.use(manager, translation.tables);
  for (const { table, verb } of translation.tables) {
    if (verb === 'DELETE' || verb === 'DROP') site.connections.overwrites(manager, site, table);
  }
  if (!template?.holes.length) return { sql, translation };
  return { sql: '', expression: expressionOf(sql, template.holes), translation };
}

/** SQL for SQLite where there is an exact equal. Otherwise the author's, marked so that it cannot run. */
export function importSql(request: SqlRequest, manager: Manager, site: Site): ImportedSql {
  try {
    return translated(request, manager, site);
  } catch (error) {
    if (!(error instanceof Untranslatable)) throw error;
    const reason = `Sluice has no exact SQLite equal for ${sqlWithoutSecrets(error.message)}.`;
    site.notes.add(site.place, reason, 'untranslatedSql');
    const mark = foreignSqlMark(reason);
    if (request.expression === undefined) return { sql: mark + sqlWithoutSecrets(request.sql) };
    const expression = `${stringLiteral(mark)} + (${sqlWithoutSecrets(request.expression)})`;
    return { sql: sqlWithoutSecrets(request.sql), expression };
  }
}
