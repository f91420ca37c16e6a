import { expect, test } from 'vitest';
import {
  check,
  csvSource,
  errorText,
  flowOf,
  output,
  run,
  split,
  tableSource,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const multicast = (name, from) => ({ name, type: 'multicast', from });

test.each([
  ['an unknown column', [csvSource(), split({ A: 'amout > 1' })], /Split: .*amout.*amount/],
  ['a condition that is not Boolean', [csvSource(), split({ A: 'amount + 1' })], /Split: Case "A"/],
  ['a cycle', [multicast('A', 'B'), multicast('B', 'A')], /cycle through "A", "B"/],
  ['a missing file', [csvSource({ connection: 'OutCsv' })], /Source: .*out\.csv/],
  ['a missing table', [tableSource('ordrs')], /Source: .*Did you mean "orders"/],
  ['a missing connection', [csvSource({ connection: 'Cvs' })], /Source: There is no connection "Cvs"/],
  ['a connection of another kind', [csvSource({ connection: 'In' })], /Source: .*flat file connection/],
  [
    'an unknown output',
    [csvSource(), split({ A: 'TRUE' }), toTable('T', output('Split', 'B'))],
    /T: "Split" has no output "B"/,
  ],
  ['an unconnected input', [toTable('T')], /T: Its input is not connected/],
  ['two outputs of one name', [csvSource(), split({ default: 'TRUE' })], /Two outputs are named/],
  [
    'an unmapped required column',
    [csvSource(), toTable('orders', 'Source', { connection: 'In' })],
    /orders: .*"customer"/,
  ],
  [
    'a query that writes',
    [tableSource(undefined, { query: 'DELETE FROM orders RETURNING *' })],
    /change nothing/,
  ],
  [
    'overwriting the file that is read',
    [csvSource(), toCsv('Source', { connection: 'Csv', writeMode: 'replace' })],
    /File: It would overwrite the file/,
  ],
  [
    'overwriting a table that is read through a view',
    [tableSource('recent'), toTable('Orders', 'Source', { connection: 'In', writeMode: 'replace' })],
    /Orders: It would overwrite "Orders", which "Source" reads/,
  ],
  [
    'two destinations for one table',
    [csvSource(), toTable('T', 'Source'), toTable('t', 'Source', { name: 'U' })],
    /Union All/,
  ],
])('%s is refused before any write', async (_, components, message) => {
  const files = scratch({ 'in.csv': 'id,amount\n1,5\n' });
  files.script(
    'in.db',
    'CREATE TABLE orders (id, amount, customer NOT NULL); CREATE VIEW recent AS SELECT * FROM orders',
  );
  const flow = flowOf([csvSource({ name: 'Other' }), toTable('Fine', 'Other'), ...components]);
  const report = await run(files, flow);
  expect(report.status).toBe('invalid');
  expect(errorText(report)).toMatch(message);
  expect(errorText(await check(files, flow))).toBe(errorText(report));
  expect(files.list()).toEqual(['in.csv', 'in.db']);
});

test('a check gives the columns of components behind a broken condition', async () => {
  const flow = flowOf([csvSource(), split({ A: '(' }), toTable('T', output('Split', 'A'))]);
  const { components } = await check(scratch({ 'in.csv': 'id,amount\n1,5\n' }), flow);
  expect(components.at(-1).inputs[0].map(({ name }) => name)).toEqual(['id', 'amount']);
});
