import { globSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { checkFlow } from '../../../src-main/engine/check-flow.ts';
import { readFlowFile } from '../../../src-main/formats/flow-file.ts';
import { explainRow } from '../../../src-main/inspect/explain-row.ts';
import { previewRows } from '../../../src-main/inspect/preview-rows.ts';
import { describeSample } from '../../../src-main/inspect/sample.ts';

const EXAMPLES = globSync(join(import.meta.dirname, '../../../resources/examples/*/*.sluice.json'));

it.each(EXAMPLES.map((path) => [basename(path), path]))(
  'previews, samples and explains every output of %s',
  async (_, path) => {
    const request = { flow: await readFlowFile(path), folder: dirname(path) };
    const { components } = await checkFlow(request, 'sample');
    let explained = 0;
    for (const { task, component, outputs = [] } of components) {
      for (const { name, columns } of outputs) {
        const point = { ...request, task, outlet: { component, output: name } };
        const { rows } = await previewRows(point);
        expect((await describeSample(point)).values).toHaveLength(columns.length);
        if (rows.length === 0) continue;
        const { steps, row } = await explainRow({ ...point, index: rows.length - 1 });
        expect([steps.at(-1).component, row.rows[0]]).toEqual([component, rows.at(-1)]);
        explained++;
      }
    }
    expect(explained).toBeGreaterThan(0);
  },
);
