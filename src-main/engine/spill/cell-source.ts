import type { Vector } from '../../../src-shared/data/batch.ts';
import type { Spans } from '../../formats/cells/text-cells.ts';
import { FieldVector } from '../../formats/flat-file/block-parser.ts';
import type { Cell } from './cell-tags.ts';

/** Cells inside a text of one byte a character, which is also at hand as bytes. */
interface NarrowSpans extends Omit<Spans, 'codes'> {
  readonly text: string;
  readonly view: DataView;
}

/** A column to be written, by position, in at most one of three forms. With none, its cells are absent. */
export class CellSource {
  readonly numbers?: Float64Array;
  readonly spans?: NarrowSpans;
  readonly cells?: readonly Cell[];

  constructor(column?: Float64Array | readonly Cell[] | NarrowSpans) {
    if (column instanceof Float64Array) this.numbers = column;
    else if (column && 'view' in column) this.spans = column;
    else this.cells = column;
  }

  isNull(position: number): boolean {
    return this.numbers ? Number.isNaN(this.numbers[position]) : this.cells?.[position] === null;
  }
}

/** The columns of a block mostly share one text. */
let last: { text: string; view?: DataView } | undefined;

/** The spellings of a text file's column, where they can be copied without making a string of each. */
export function narrowSpansOf(vector: Vector): NarrowSpans | undefined {
  if (!(vector instanceof FieldVector)) return undefined;
  const { text } = vector.cells();
  if (text === undefined) return undefined;
  const { bounds, first, stride } = vector.cells().spans();
  if (last?.text !== text) last = { text, view: /[\u0100-\uffff]/.test(text) ? undefined : bytesOf(text) };
  return last.view && { text, bounds, first, stride, view: last.view };
}

/** With room to read a whole word at the end. */
function bytesOf(text: string): DataView {
  const bytes = Buffer.allocUnsafeSlow(text.length + 4);
  bytes.write(text, 'latin1');
  return new DataView(bytes.buffer);
}

/** Whether the values of a text column are its spellings. */
export function isVerbatim(vector: Vector): boolean {
  return vector.values() === vector.spellings?.();
}
