import { toJsonValue } from '../../../../src-shared/data/format.ts';
import { formatType } from '../../../../src-shared/data/types.ts';
import { valueAt } from '../../../../src-shared/data/values.ts';
import {
  createBlockParser,
  cutBlocks,
  describeFlatFile,
  joinBlocks,
  TypesChanged,
} from '../../../../src-main/formats/flat-file/index.ts';
import { scratch } from '../../../support/scratch.ts';

export async function parseBlocks(path, layout, options = {}) {
  const parse = createBlockParser(layout, { needed: layout.columns.map((_, index) => index), ...options });
  const parsed = [];
  let line = layout.firstDataLine;
  for await (const block of cutBlocks(path, layout, options)) {
    const rest = parsed.at(-1)?.rest;
    parsed.push(parse(rest ? joinBlocks(rest, block) : block, line));
    line += parsed.at(-1).lineCount;
  }
  return parsed;
}

/** Reads a file as the engine does: from a sample, and again from every row if that changes a type. */
export async function readPath(path, settings = {}, options = {}) {
  const layout = structuredClone(await describeFlatFile(path, settings, options));
  let blocks;
  try {
    blocks = await parseBlocks(path, layout, options);
  } catch (error) {
    if (!(error instanceof TypesChanged)) throw error;
    return { ...(await readPath(path, settings, { ...options, whole: true })), restarted: true };
  }
  const eachRow = (read) =>
    blocks.flatMap(({ batch }) => Array.from(batch.rows, (position) => read(batch, position)));
  return {
    layout,
    blocks,
    names: layout.columns.map(({ name }) => name),
    types: layout.columns.map(({ type }) => formatType(type)),
    notes: layout.notes.join('\n'),
    rejects: blocks.flatMap(({ rejects }) => rejects),
    lines: eachRow(({ origin }, position) => origin.numberAt(position)),
    texts: eachRow(({ vectors }, position) => vectors.map((vector) => vector.spellings()[position])),
    rows: eachRow(({ vectors }, position) =>
      vectors.map((vector, index) =>
        toJsonValue(valueAt(vector.values(), position), layout.columns[index].type),
      ),
    ),
  };
}

export function read(content, settings, options) {
  return readPath(scratch().write('in.csv', content), settings, options);
}
