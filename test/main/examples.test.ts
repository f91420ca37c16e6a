import { cpSync, globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readFlowFile } from '../../src-main/formats/flow-file.ts';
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

test('the departments example gives the rows that SQL does', async () => {
  const { files } = await runCopy('departments/departments.sluice.json');
  expect(files.table('departments.db', 'Production before 2010')).toEqual(
    files.query(
      'people.db',
      `SELECT * FROM EmployeeDepartment WHERE Department = 'Production' AND StartDate < '2010-01-01'`,
    ),
  );
});
