import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { csvSource, flowOf, output, split, tableSource, toTable } from '../support/flows.ts';
import { scratch } from '../support/scratch.ts';
import { launch, ROOT } from './support/launch.ts';

test.runIf(process.platform === 'linux')(
  'the packaged app runs flows on threads and in a process',
  async () => {
    execFileSync(process.execPath, [join(ROOT, 'resources/scripts/package-app.ts'), '--dir']);
    // Large enough to be read on several threads.
    const files = scratch({ 'in.csv': `n,s\n${'1,a few words\n2,a few more\n'.repeat(500_000)}` });
    const fromCsv = flowOf([
      csvSource(),
      split({ Even: 'n == 2' }),
      toTable('Even', output('Split', 'Even')),
    ]);
    const query = tableSource(undefined, { connection: 'Out', query: 'SELECT count(*) AS n FROM Even' });
    const fromQuery = flowOf([query, toTable('Total', 'Source')]);
    for (const flow of [fromCsv, fromQuery]) {
      const open = files.write('flow.sluice.json', JSON.stringify(flow));
      const { page, kill } = await launch({ open, program: [join(ROOT, 'dist/linux-unpacked/sluice')] });
      await page.getByRole('button', { name: 'Run', exact: true }).click();
      await page
        .getByText(/succeeded/i)
        .first()
        .waitFor();
      await kill();
    }
    expect(files.table('out.db', 'Total')).toEqual([[500_000]]);
  },
);
