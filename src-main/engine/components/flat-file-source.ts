import { statSync } from 'node:fs';
import { ERROR_CODES, type RowFault } from '../../../src-shared/data/faults.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { flatFileSource } from '../../../src-shared/flow/components/flat-file-source.ts';
import {
  type Block,
  countLines,
  joinBlocks,
  createBlockParser,
  cutBlocks,
  describeFlatFile,
  type FlatFileLayout,
  type Reject,
} from '../../formats/flat-file/index.ts';
import type { ProbeContext, RuntimeOf } from './runtime.ts';
import { keepsTruncated, neededColumns, sourceOutputs } from './source-outputs.ts';

const MOST_REMEMBERED = 32;

/** Layouts that took a pass over a whole large file, by the file's version and the settings. */
const wholeLayouts = new Map<string, FlatFileLayout>();

export async function probeFlatFile(
  name: string,
  { run, whole }: ProbeContext,
): Promise<FoundRows & FlatFileLayout> {
  const { path: file, ...settings } = run.connection(name, ['flatFile']);
  const path = run.transaction.readablePath(file);
  const options = { locale: run.request.flow.locale, signal: run.signal };
  const stats = statSync(path, { throwIfNoEntry: false });
  const key = JSON.stringify([path, stats?.size, stats?.mtimeMs, stats?.ctimeMs, settings, options.locale]);
  let layout = wholeLayouts.get(key) ?? (await describeFlatFile(path, settings, options));
  if (whole && !layout.settled) {
    layout = await describeFlatFile(path, settings, { ...options, whole });
    if (wholeLayouts.size >= MOST_REMEMBERED) wholeLayouts.clear();
    wholeLayouts.set(key, layout);
  }
  return { ...layout, file };
}

/** The fields past the last column have no other place in the error output. */
function withSpareFields(reject: Reject, columnCount: number): RowFault {
  const spare = reject.code === ERROR_CODES.malformedRow ? reject.fields.slice(columnCount) : [];
  return spare.length === 0
    ? reject
    : { ...reject, message: `${reject.message} Extra fields: ${JSON.stringify(spare)}.` };
}

export const flatFileSourceRuntime: RuntimeOf<typeof flatFileSource, FlatFileLayout> = {
  probe: ({ connection }, context) => probeFlatFile(connection, context),

  parse(step, { plan, counts }) {
    const { component, found } = step;
    const parse = createBlockParser(found, {
      needed: neededColumns(step, plan),
      keepTruncated: keepsTruncated(component),
    });
    return (block, firstLine) => {
      const { batch, rejects, lineCount, notes, rest } = parse(block as Block, firstLine);
      const faults =
        component.onError === 'redirect'
          ? rejects.map((each) => withSpareFields(each, found.columns.length))
          : rejects;
      return { outputs: sourceOutputs(batch, faults, component, counts), lineCount, notes, rest };
    };
  },

  open: ({ found }, { run }) => ({
    blocks: () => ({
      firstLine: found.firstDataLine,
      bytes: found.fileBytes,
      isShared: true,
      cut: () => cutBlocks(run.transaction.readablePath(found.file), found, run.request.tuning),
      countLines,
      shareAt: ({ fileOffset }: Block) => Math.min(1, fileOffset / found.fileBytes),
      join: joinBlocks,
    }),
  }),
};
