import { expect, test } from 'vitest';
import { readFlowFile } from '../../../src-main/formats/flow-file.ts';
import { succeed } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { copyExample } from '../support/canvas.ts';
import { launchDesigner } from './designing.ts';

/** Every table of a database, by name. */
function tablesOf(files, database) {
  const names = files.query(database, "SELECT name FROM sqlite_schema WHERE type = 'table'").flat();
  return Object.fromEntries(names.map((name) => [name, files.table(database, name)]));
}

async function exampleTables(name, database) {
  const { files, flow } = copyExample(name);
  await succeed(files, await readFlowFile(flow));
  return tablesOf(files, database);
}

test('the departments flow is built from an empty canvas, which is worked by keyboard', async () => {
  const { files } = copyExample('departments');
  const sluice = await launchDesigner(files);
  const { page, press, add, rename, goTo, choose } = sluice;
  await sluice.checkScreen('designer-empty');

  await add('SQLite Source');
  await rename('Employees');
  await press('Enter');
  await sluice.chooseFile('people.db');
  await sluice.dialog.getByRole('option', { name: 'EmployeeDepartment' }).click();
  await sluice.ok();
  await sluice.hasFocus();

  await add('split');
  await rename('By department');
  await press('Enter');
  await sluice.writeCases(
    {
      QA: 'Department == "Quality Assurance"',
      Production: 'Department == "Production"',
      Sales: 'Department == "Sales"',
    },
    'Leftovers',
  );
  await sluice.hasFocus();

  await press('Escape');
  await add('Conditional Split');
  await rename('By start date');
  await goTo('By department');
  await press('Control+l');
  await choose('By start date');
  await page.getByRole('dialog', { name: 'Which output of "By department"?' }).waitFor();
  await sluice.checkScreen('designer-output-chooser');
  await choose('Production');
  await goTo('By start date');
  await press('Enter');
  await sluice.writeCases(
    {
      'Production before 2010': 'StartDate < (DT_DBDATE)"2010-01-01"',
      'Production since 2010': 'StartDate >= (DT_DBDATE)"2010-01-01"',
    },
    'Undated',
  );
  await press('Control+t');
  await goTo('Undated');
  await press('Delete');
  await sluice.run();

  const tables = tablesOf(files, 'output.db');
  expect(tables).toEqual(await exampleTables('departments', 'departments.db'));
  const count = (where) =>
    files.query('people.db', `SELECT count(*) FROM EmployeeDepartment WHERE ${where}`)[0][0];
  expect(tables.QA).toHaveLength(count("Department = 'Quality Assurance'"));
  expect(await sluice.labelInto('QA').innerText()).toBe(`QA\n${tables.QA.length}`);
  const undated = count("Department = 'Production' AND StartDate IS NULL");
  await sluice.node('By start date').getByText(`${undated} discarded`).waitFor();

  const frame = await sluice.canvas.boundingBox();
  for (const name of await sluice.names()) {
    const { x, y, width, height } = await sluice.node(name).boundingBox();
    const overhangs = [
      frame.x - x,
      frame.y - y,
      x + width - frame.x - frame.width,
      y + height - frame.y - frame.height,
    ];
    expect(Math.max(...overhangs), `${name} is in view after the run`).toBeLessThan(0);
  }

  // The tables now have rows, which is a question for the next run and no fault.
  await sluice.tab('Problems');
  await sluice.problems.getByText('The next run asks').first().waitFor();
  expect(await sluice.canvas.getByRole('img', { name: /^Problem/ }).count()).toBe(0);
  await sluice.checkScreen('designer-after-run');
});

test('the quotes flow is built from an empty canvas, which is worked by mouse', async () => {
  const { files } = copyExample('quotes');
  const sluice = await launchDesigner(files);
  const { page, drop, connect, open, rename, button, ok, type } = sluice;
  await button('Toggle Bottom Panel').click();

  await sluice.tab('Variables');
  await button('Add a parameter').click();
  await type('Name', 'MinVolume');
  await sluice.field('Type').selectOption('DT_I8');
  await type('Value', '1000000');
  await sluice.checkScreen('designer-variable');
  await ok();
  await sluice.tab('Toolbox');

  await drop('Flat File Source', 480, 50);
  await open('Flat File Source');
  await sluice.chooseFile('quotes.csv');
  await sluice.dialog.getByRole('tab', { name: 'Columns' }).click();
  await sluice.field('Detect numbers, dates and Booleans').uncheck();
  await ok();
  await drop('Multicast', 480, 160);
  await connect('Flat File Source', 'Multicast');

  await drop('Conditional Split', 400, 280);
  await rename('By ticker');
  await connect('Multicast', 'By ticker');
  await open('By ticker');
  await sluice.writeCases({ AMD: '[Ticker] == "AMD"', INTC: '[Ticker] == "INTC"' }, 'Leftovers');

  await drop('SQLite Destination', 130, 280);
  await connect('Multicast', 'SQLite Destination');
  await open('SQLite Destination');
  await sluice.chooseFile('market.db', 'New file…');
  await type('Table', 'S&P500');
  await ok();
  await button('Add a table for every unconnected output').click();

  await drop('Data Conversion', 840, 280);
  await connect('Multicast', 'Data Conversion');
  await open('Data Conversion');
  await button('Add conversion').click();
  await sluice.field('Input column 1').selectOption('Volume');
  await sluice.field('Type 1').selectOption('DT_I8');
  await ok();

  // A path that ends on the bare canvas asks what to add there.
  const { x, y } = await sluice.title('Data Conversion').boundingBox();
  await sluice.drag(sluice.node('Data Conversion').getByTitle('Drag to connect', { exact: true }), {
    x: x + 130,
    y: y + 140,
  });
  await sluice.choose('Conditional Split');
  await open('Conditional Split');
  await sluice.writeCases({ HighVolume: '[Copy of Volume] >= @[$Package::MinVolume]' }, 'Low volume');
  await page.getByRole('option', { name: 'SQLite Destination' }).click();
  await sluice.choose('HighVolume');
  await sluice.run();

  const tables = tablesOf(files, 'market.db');
  expect(tables).toEqual(await exampleTables('quotes', 'market.db'));
  expect(tables['S&P500']).toHaveLength(files.read('quotes.csv').trim().split('\n').length - 1);
  await sluice.screenshot('designer-quotes');
});

test('a loop over a folder is built and run', async () => {
  const files = scratch({ 'in/a.csv': 'n\n1\n2\n', 'in/b.csv': 'n\n3\n', 'in/notes.txt': 'not rows' });
  const sluice = await launchDesigner(files);
  const { page, open, type, ok, button, title } = sluice;
  await button('Flat File Source').click();
  await open('Flat File Source');
  await sluice.chooseFile('in/a.csv');
  await ok();
  await button('Add a table for every unconnected output').click();

  await sluice.tab('Control Flow');
  await sluice.drop('Foreach File', 160, 120);
  await sluice.drag(title('Data Flow'), sluice.node('Foreach File'));
  await open('Foreach File');
  await type('Folder', 'in');
  await type('Pattern', '*.csv');
  await type('Variable', 'File');
  await sluice.dialog.getByRole('checkbox', { name: 'a', exact: true }).check();
  await ok();

  await sluice.drop('Execute SQL', 640, 330);
  await open('Execute SQL');
  await sluice.field('Connection').selectOption('Output');
  await sluice.dialog.locator('.cm-content').first().click();
  await page.keyboard.type('CREATE TABLE Total AS SELECT sum(n) FROM "Flat File Source";');
  await ok();
  await sluice.connect('Foreach File', 'Execute SQL');
  await sluice.run();

  expect(tablesOf(files, 'output.db')).toEqual({ 'Flat File Source': [[1], [2], [3]], Total: [[6]] });
  await sluice.node('Data Flow').getByText('2 runs').waitFor();
  await sluice.checkScreen('designer-control-flow');
  await open('Data Flow');
  expect(await sluice.labelInto('Flat File Source table').textContent()).toContain('3 rows');
});
