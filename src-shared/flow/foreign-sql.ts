import type { Problem } from './problem.ts';

const MARK = /-- Not translated: (.*?) Rewrite this for SQLite/;

/** The comment that blocks SQL of another dialect, which SQLite might run with another result. */
export function foreignSqlMark(reason: string): string {
  return `-- Not translated: ${reason.replace(/\s+/g, ' ')} Rewrite this for SQLite, then remove this line.\n`;
}

/** The problem of a task or a component whose SQL, written or computed, still has that comment. */
export function foreignSqlProblem(settings: object): Problem | undefined {
  const { sql, query, expressions } = settings as Partial<Record<'sql' | 'query', string>> & {
    expressions?: object;
  };
  const reason = MARK.exec(sql ?? query ?? '')?.[1];
  if (reason === undefined) return expressions && foreignSqlProblem(expressions);
  const message = `Its SQL is not translated. ${reason} Rewrite it for SQLite, and remove its first line.`;
  return { severity: 'error', code: 'unsupported', message };
}
