import { expect, test } from 'vitest';
import { formatFlow } from '../../../src-shared/flow/flow-text.ts';
import { csvSource, dataFlow, flowOf, output, split, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { launchDesigner } from './designing.ts';

const CSV = { 'in.csv': 'n,word\n1,one\n2,two\n3,three\n' };
const LIMIT = { variables: { Limit: { type: 'DT_I4', value: 1 } } };
const COMPONENTS = [csvSource(), split({ Big: 'n > @Limit' }), toTable('Big', output('Split', 'Big'))];
const FLOW = flowOf(COMPONENTS, LIMIT);
const LINKS = ['Link: Source to Split', 'Big: Split to Big'];

test('moving, renaming and deleting are each one step to undo, back to the flow as it was saved', async () => {
  const sluice = await launchDesigner(scratch(CSV), FLOW);
  const { page, press, title, links } = sluice;
  await expect.poll(links).toEqual(LINKS);
  expect(await page.getByText('Unsaved').count()).toBe(0);

  const before = await title('Big').boundingBox();
  await sluice.drag(title('Big'), { x: 1000, y: 300 });
  await expect.poll(async () => (await title('Big').boundingBox()).x).toBeGreaterThan(before.x + 100);
  await title('Split').click({ button: 'right' });
  await sluice.checkScreen('designer-context-menu');
  await sluice.menuItem('Rename');
  await page.getByLabel('New name').pressSequentially('__proto__');
  await press('Enter');
  await expect.poll(links).toEqual(['Link: Source to __proto__', 'Big: __proto__ to Big']);
  await press('F2');
  await page.getByLabel('New name').pressSequentially('source');
  await press('Enter');
  await page.getByText('The name "Source" is taken.').first().waitFor();

  await sluice.labelInto('Big').click();
  await press('Delete');
  await expect.poll(links).toEqual(['Link: Source to __proto__']);
  await sluice
    .node('Big')
    .getByRole('img', { name: /not connected/ })
    .waitFor();
  await press('ArrowDown');
  await press('Shift+ArrowDown');
  await expect.poll(sluice.selected).toEqual(['Source', '__proto__']);
  await press('Delete');
  await expect.poll(sluice.names).toEqual(['Big']);

  for (let step = 0; step < 4; step++) await press('Control+z');
  await expect.poll(links).toEqual(LINKS);
  await page.getByText('Unsaved').waitFor({ state: 'detached' });
  await expect.poll(() => title('Big').boundingBox()).toEqual(before);
  await press('Control+y');
  await page.getByText('Unsaved').waitFor();
  expect(Object.keys((await sluice.saved()).layout.components.Load)).toHaveLength(3);
});

test('components are pasted into a flow in another folder with their paths, files and variables', async () => {
  const files = scratch(CSV);
  const sluice = await launchDesigner(files, FLOW);
  const { page, press } = sluice;
  const corner = await sluice.title('Source').boundingBox();
  const end = await sluice.title('Big').boundingBox();
  await page.mouse.move(corner.x - 60, corner.y - 12);
  await page.keyboard.down('Shift');
  await page.mouse.down();
  await page.mouse.move(end.x + end.width + 40, end.y + end.height + 12, { steps: 8 });
  await page.mouse.up();
  await page.keyboard.up('Shift');
  await expect.poll(sluice.selected).toEqual(['Source', 'Split', 'Big']);
  await press('Control+c');
  await press('Control+v');
  await expect.poll(sluice.selected).toEqual(['Source 2', 'Split 2', 'Big 2']);
  await press('Control+x');
  await expect.poll(sluice.names).toEqual(['Source', 'Split', 'Big']);
  await sluice.saved();

  const other = { ...flowOf([]), connections: { Csv: { type: 'flatFile', path: 'in.csv' } } };
  await sluice.dropFile(files.write('elsewhere/other.sluice.json', formatFlow(other)));
  await page.getByText('Start with a source').waitFor();
  await press('Control+v');
  await expect.poll(sluice.links).toEqual(['Link: Source 2 to Split 2', 'Big: Split 2 to Big 2']);
  await sluice.run();
  expect(files.table('out.db', 'Big')).toEqual([
    [2, 'two'],
    [3, 'three'],
  ]);
});

test('a join asks for its input, an error path is red, and a click on a path previews its rows', async () => {
  const files = scratch({ 'in.csv': 'n\n1\nx\n' });
  const flow = flowOf([csvSource(), { name: 'Join', type: 'join' }, toTable('Bad', undefined)], {
    connections: { Csv: { type: 'flatFile', path: 'in.csv', header: true, types: { n: 'DT_I4' } } },
  });
  const sluice = await launchDesigner(files, flow);
  await sluice.connect('Source', 'Join');
  await sluice.choose('Right');
  await sluice.drag(sluice.node('Source').getByTitle('Drag to send bad rows elsewhere'), sluice.title('Bad'));
  await expect.poll(() => sluice.labelInto('Bad').getAttribute('data-tone')).toBe('danger');
  expect((await sluice.saved()).tasks[0].components).toMatchObject([
    { onError: 'redirect' },
    { from: [null, 'Source'] },
    { from: { component: 'Source', output: 'Error Output' } },
  ]);
  await sluice.button('Auto Layout').click();
  await sluice.labelInto('Bad').click();
  await sluice.page.getByRole('gridcell', { name: 'x', exact: true }).waitFor();
  await sluice.checkScreen('designer-error-path');
});

test('a changed source shows as a problem that leads to its component, and goes when it is mended', async () => {
  const files = scratch(CSV);
  const tasks = [dataFlow([], { name: 'First' }), dataFlow(COMPONENTS)];
  const sluice = await launchDesigner(files, flowOf([], { ...LIMIT, tasks }));
  const { page } = sluice;
  const comeBack = () => page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.getByText('No problems').waitFor();

  files.write('in.csv', 'number,word\n1,one\n');
  await comeBack();
  await sluice.problems.getByRole('button', { name: /There is no column "n"/ }).click();
  await expect.poll(sluice.selected).toEqual(['Split']);
  expect(await page.getByLabel('Data flow shown').inputValue()).toBe('Load');
  await sluice.checkScreen('designer-problem');

  files.write('in.csv', CSV['in.csv']);
  await comeBack();
  await page.getByText('No problems').waitFor();
});

test('a constraint is edited and a task disabled', async () => {
  const files = scratch();
  const script = (name, sql, more = {}) => ({ name, type: 'executeSql', connection: 'Out', sql, ...more });
  const tasks = [
    script('Try', 'INSERT INTO Missing VALUES (1)'),
    script('Note', 'CREATE TABLE Note AS SELECT 1', { after: [{ task: 'Try' }] }),
    script('Extra', 'CREATE TABLE Extra AS SELECT 1'),
  ];
  const sluice = await launchDesigner(
    files,
    flowOf([], { ...LIMIT, tasks: [script('Start', 'CREATE TABLE Start (n)'), ...tasks] }),
  );
  await sluice.goTo('Extra');
  await sluice.press('Control+l');
  await sluice.choose('Note');
  await sluice.title('Extra').click({ button: 'right' });
  await sluice.menuItem('Disable');
  await sluice.goTo('Try');
  await sluice.press('Control+e');
  await sluice.press('Enter');
  await sluice.field('Failure').check();
  await sluice.type('Expression', '@Limit == 1');
  await sluice.field('One is enough (OR)').check();
  await sluice.checkScreen('designer-constraint');
  await sluice.ok();
  expect((await sluice.saved()).tasks[2]).toMatchObject({
    after: [{ task: 'Try', on: 'failure', expression: '@Limit == 1' }, { task: 'Extra' }],
    afterAny: true,
  });
  await sluice.run();
  expect(files.query('out.db', 'SELECT name FROM sqlite_schema').flat()).toEqual(['Start', 'Note']);
  await sluice.node('Try').getByRole('img', { name: 'Failed' }).waitFor();
  await sluice.node('Extra').getByRole('img', { name: 'Skipped' }).waitFor();
  await sluice.checkScreen('designer-failure-path');
});

test('a split of 100 cases among 200 components gets its tables, runs, and is found by name', async () => {
  const numbers = Array.from({ length: 100 }, (_, n) => n);
  const files = scratch({ 'in.csv': `n\n${numbers.join('\n')}\n` });
  const chain = numbers.map((n) => ({
    name: `Step ${n}`,
    type: 'multicast',
    from: n === 0 ? 'Split' : `Step ${n - 1}`,
  }));
  const cases = Object.fromEntries(numbers.map((n) => [`Is ${n}`, `n == ${n}`]));
  const sluice = await launchDesigner(files, flowOf([csvSource(), split(cases), ...chain]));
  await sluice.node('Split').getByText('96 more').waitFor();
  await sluice.button('Add a table for every unconnected output').click();
  await expect.poll(async () => (await sluice.names()).length).toBe(203);
  await sluice.run();
  await sluice.goTo('Is 87');
  await sluice.rename('Eighty-seven');
  const [box, view] = [await sluice.title('Eighty-seven').boundingBox(), await sluice.canvas.boundingBox()];
  expect(box.width).toBeGreaterThan(100);
  expect([box.x > view.x, box.y > view.y, box.y + box.height < view.y + view.height]).toEqual([
    true,
    true,
    true,
  ]);
  expect(files.table('output.db', 'Is 87')).toEqual([[87]]);
  await sluice.screenshot('designer-large');
});
