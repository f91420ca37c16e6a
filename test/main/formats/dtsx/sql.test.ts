import { expect, test } from 'vitest';
import { translateSql } from '../../../../src-main/formats/dtsx/sql/translate.ts';
import { Untranslatable } from '../../../../src-main/formats/dtsx/sql/tokens.ts';

const context = { database: 'Shop', tableName: (_, table) => table };
const translated = (sql) => translateSql(sql, context).statements.join('; ');

test.each([
  ['TRUNCATE TABLE [dbo].[Orders]', 'DELETE FROM [Orders]'],
  ['USE [Shop]\nGO\ntruncate table a truncate table Shop..b\r\ngo\r\n', 'DELETE FROM a; DELETE FROM b'],
  [
    'BEGIN TRAN delete a; INSERT dbo.a (x) SELECT x FROM b COMMIT',
    'DELETE FROM a; INSERT INTO a (x) SELECT x FROM b',
  ],
  ["insert into a values (N'dbo.x\nGO\n') select 1", "insert into a values ('dbo.x\nGO\n'); select 1"],
  ['SELECT dbo.a.x, b.* FROM Sales.a WITH (NOLOCK), "dbo"."b"', 'SELECT a.x, b.* FROM a, "b"'],
  ['SELECT TOP (5) ISNULL(x, 0) FROM a ORDER BY x -- first', 'SELECT IFNULL(x, 0) FROM a ORDER BY x LIMIT 5'],
  ["SELECT a + ' ' + b, n + 1, n / 2.0 FROM t", "SELECT a || ' ' || b, n + 1, n / 2.0 FROM t"],
  [
    'UPDATE a SET x = CASE WHEN y = ? THEN 1 ELSE 2 END SET NOCOUNT ON',
    'UPDATE a SET x = CASE WHEN y = ? THEN 1 ELSE 2 END',
  ],
  ["IF OBJECT_ID(N'dbo.a', 'U') IS NOT NULL DROP TABLE dbo.a", 'DROP TABLE IF EXISTS a'],
  [
    "IF NOT EXISTS (SELECT * FROM sys.objects WHERE object_id = OBJECT_ID(N'[dbo].[a]') AND type in (N'U')) BEGIN CREATE TABLE [dbo].[a] ([x] [nvarchar](max) NULL, PRIMARY KEY CLUSTERED ([x])) ON [PRIMARY] END",
    'CREATE TABLE IF NOT EXISTS [a] ([x] [nvarchar] NULL, PRIMARY KEY ([x]))',
  ],
  [
    'WITH c AS (SELECT x FROM dbo.a) SELECT x FROM c UNION ALL SELECT 1',
    'WITH c AS (SELECT x FROM a) SELECT x FROM c UNION ALL SELECT 1',
  ],
])('%j is translated', (sql, expected) => {
  expect(translated(sql)).toBe(expected);
});

test.each([
  'SELECT first + last FROM a',
  "SELECT n + '1' FROM a",
  'SELECT total / n FROM a',
  'SELECT AVG(n) FROM a',
  'SELECT CAST(x AS date) FROM a',
  'SELECT name = x FROM a',
  'SELECT x INTO b FROM a',
  'SELECT * FROM a WHERE x IN (SELECT TOP 1 x FROM b)',
  'SELECT TOP 1 x FROM a UNION SELECT x FROM b',
  "SELECT * FROM a WHERE x LIKE '[a-c]%'",
  "SELECT * FROM a WHERE day > '1/2/2020'",
  "SELECT * FROM a WHERE day > '20200102'",
  'SELECT * FROM Other.dbo.a',
  'SELECT * FROM sys.tables',
  'SELECT * FROM a ORDER BY x OFFSET 1 ROWS',
  'SELECT @@ROWCOUNT',
  'USE Other DELETE FROM a',
  'UPDATE a SET x = b.x FROM a JOIN b ON a.id = b.id',
  'CREATE TABLE a (id int IDENTITY(1,1))',
  'CREATE TABLE #a (id int)',
  "IF OBJECT_ID('b') IS NOT NULL DROP TABLE a",
  "IF OBJECT_ID('a') IS NULL DROP TABLE a",
  "IF OBJECT_ID('a') IS NOT NULL DROP TABLE a ELSE DELETE FROM b",
  'EXEC dbo.Load ?',
  "ATTACH 'x.db' AS x",
])('%j has no exact equal', (sql) => {
  expect(() => translated(sql)).toThrow(Untranslatable);
});
