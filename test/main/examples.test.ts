import { cpSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readFlowFile } from '../../src-main/formats/flow-file.ts';
import { DEFINITIONS } from '../../src-shared/flow/components/registry.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { succeed } from '../support/flows.ts';
import { scratch } from '../support/scratch.ts';

const EXAMPLES = join(import.meta.dirname, '../../resources/examples');
const paths = globSync('*/*.sluice.json', { cwd: EXAMPLES });

async function runCopy(path) {
  const files = scratch();
  cpSync(join(EXAMPLES, dirname(path)), files.folder, { recursive: true });
  const flow = await readFlowFile(files.path(basename(path)));
  return { files, flow, report: await succeed(files, flow) };
}

test.each(paths)('%s runs as shipped, fills each destination, and runs again', async (path) => {
  const { files, flow, report } = await runCopy(path);
  expect(report.problems.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(report.destinations.filter(({ rows }) => rows === 0)).toEqual([]);
  await succeed(files, flow);
});

test('the examples together use every kind of component and task', async () => {
  const flows = await Promise.all(paths.map((path) => readFlowFile(join(EXAMPLES, path))));
  const used = flows
    .flatMap(allTasks)
    .flatMap((task) => [task, ...(task.components ?? [])].map(({ type }) => type));
  const kinds = [...Object.keys(DEFINITIONS), 'dataFlow', 'executeSql', 'sequence', 'foreachFile'];
  expect(kinds.filter((kind) => !used.includes(kind))).toEqual(['unsupported']);
});

test('the incremental load leaves the warehouse equal to the feed', async () => {
  const { files } = await runCopy('incremental/incremental.sluice.json');
  const feed = files
    .read('products.csv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  expect(files.table('warehouse.db', 'Product')).toEqual(
    feed.map(([code, name, price]) => [code, name, Number(price)]),
  );
});

test('the departments example gives the rows that SQL does', async () => {
  const { files } = await runCopy('departments/departments.sluice.json');
  expect(files.table('departments.db', 'Production before 2010')).toEqual(
    files.query(
      'people.db',
      `SELECT * FROM EmployeeDepartment WHERE Department = 'Production' AND StartDate < '2010-01-01'`,
    ),
  );
});
