import { expect, test } from 'vitest';
import { csvSource, dataFlow, flowOf, output, split, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { launchDesigner } from './designing.ts';

const CSV = { 'in.csv': 'n,word\n1,one\n2,two\n' };
const COMPONENTS = [csvSource(), split({ Big: 'n > 1' }), toTable('Big', output('Split', 'Big'))];

test('an unconnected output connects by its own dot, and a component goes into the selected path', async () => {
  const sluice = await launchDesigner(scratch(CSV), flowOf([...COMPONENTS, toTable('Rest', undefined)]));
  await sluice.drag(sluice.node('Split').getByTitle('Drag to connect Default'), sluice.title('Rest'));
  await sluice.labelInto('Big').click();
  await sluice.add('Multicast');
  await expect
    .poll(async () => (await sluice.links()).sort())
    .toEqual([
      'Big: Split to Multicast',
      'Default: Split to Rest',
      'Link: Multicast to Big',
      'Link: Source to Split',
    ]);
  await sluice.connect('Multicast', 'Split');
  await sluice.page.getByText('Rows would go round in a circle').first().waitFor();
});

test('tasks are put in a container and copied by keyboard alone, at twice the size', async () => {
  const sluice = await launchDesigner(scratch(CSV), flowOf([], { tasks: [dataFlow(COMPONENTS)] }));
  const { page, press } = sluice;
  await sluice.window.evaluate((own) => own.webContents.setZoomFactor(2));
  await press('Control+1');
  await sluice.node('Load').waitFor();
  await sluice.add('Sequence');
  await sluice.goTo('Load');
  await press('Shift+F10');
  await page.getByRole('menuitem', { name: 'Move to Container' }).press('Enter');
  await sluice.choose('Sequence');
  await sluice.hasFocus();
  await sluice.add('Execute SQL');
  await sluice.goTo('Sequence');
  await press('Control+c');
  await press('Control+v');
  await expect.poll(sluice.selected).toEqual(['Sequence 2']);
  expect((await sluice.saved()).tasks).toMatchObject([
    { name: 'Sequence', tasks: [{ name: 'Load' }, { name: 'Execute SQL', after: [{ task: 'Load' }] }] },
    {
      name: 'Sequence 2',
      tasks: [{ name: 'Load 2', components: COMPONENTS }, { after: [{ task: 'Load 2' }] }],
    },
  ]);
  await sluice.checkScreen('designer-zoomed');
});
