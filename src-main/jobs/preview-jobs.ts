import { describeFile } from '../inspect/data-file.ts';
import { explainRow } from '../inspect/explain-row.ts';
import { countAll, countSample } from '../inspect/live-counts.ts';
import { previewRows, settledColumns } from '../inspect/preview-rows.ts';
import { describeSample } from '../inspect/sample.ts';
import { countValues } from '../inspect/value-counts.ts';

export const previewJobs = {
  warmUp: (_: undefined): void => undefined,
  previewRows,
  describeSample,
  settledColumns,
  countSample,
  countAll,
  countValues,
  explainRow,
  describeFile,
};
