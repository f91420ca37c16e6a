import { expect, test } from 'vitest';
import { listContents, listLoopFiles } from '../../../src-main/inspect/editor-choices.ts';
import { flowOf } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const loop = (more) => ({
  name: 'Loop',
  type: 'foreachFile',
  folder: 'in',
  variable: '',
  tasks: [],
  ...more,
});

test("a database that a loop names is listed by the loop's first file, broken views included", async () => {
  const files = scratch({ 'in/notes.txt': '' });
  files.script('in/a.db', 'CREATE TABLE t (x, y); CREATE VIEW v AS SELECT * FROM gone');
  const flow = flowOf([], {
    connections: { In: { type: 'sqlite', path: '', expressions: { path: '@File' } } },
    variables: { File: { type: 'DT_WSTR' } },
    tasks: [loop({ pattern: '*.db', variable: 'File' })],
  });
  expect(await listContents({ flow, folder: files.folder, connection: 'In' })).toEqual([
    { name: 't', isView: false, columns: ['x', 'y'] },
    { name: 'v', isView: true, columns: [] },
  ]);
});

test('listing a database that does not exist does not create it', async () => {
  const files = scratch();
  await expect(listContents({ flow: flowOf([]), folder: files.folder, connection: 'Out' })).rejects.toThrow(
    'Cannot read',
  );
  expect(files.list()).toEqual([]);
});

test("a loop's files show before it has a variable", () => {
  const { folder } = scratch({ 'in/a.csv': '', 'in/b.csv': '', 'in/c.txt': '' });
  const flow = flowOf([], { tasks: [loop({ pattern: '*.csv', gives: 'baseName' })] });
  expect(listLoopFiles({ flow, folder, task: 'Loop' })).toEqual({ count: 2, values: ['a', 'b'] });
});
