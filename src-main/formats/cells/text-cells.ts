import type { Value } from '../../../src-shared/data/values.ts';

/** A column's characters in a row. Cell `i` starts at `bounds[first + i * stride]` and ends just before the next bound. */
export interface Spans {
  /** A byte for each character, which reads twice as fast. Past ASCII, it says only that. */
  readonly codes: Uint8Array;
  readonly bounds: Int32Array;
  readonly first: number;
  readonly stride: number;
}

/** One column of text cells, in whichever form is cheapest to read. */
export interface TextCells {
  readonly size: number;
  at(position: number): string;
  texts(): readonly string[];
  spans(): Spans;
  /** The one string that its spans lie in, where there is one. */
  readonly text?: string;
}

/**
 * The plainly spelled cells of a column, read straight from their characters. Those of one shape all give the
 * same evidence, so only the first of each shape is a witness; so is every other cell that is not empty.
 */
export interface QuickScan<Found = Float64Array | Value[]> {
  /** NULL where a cell is empty or not plain. */
  readonly values: Found;
  /** Ascending positions. */
  readonly witnesses: readonly number[];
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

export function cellsOfSpans(text: string, spans: Spans, size: number): TextCells {
  const { bounds, first, stride } = spans;
  const at = (position: number): string =>
    text.slice(bounds[first + position * stride], bounds[first + position * stride + 1] - 1);
  let texts: string[] | undefined;
  return {
    size,
    text,
    at,
    spans: () => spans,
    texts() {
      if (texts) return texts;
      const sliced = new Array<string>(size);
      for (let position = 0; position < size; position++) sliced[position] = at(position);
      return (texts = sliced);
    },
  };
}

export function cellsOf(texts: readonly string[]): TextCells {
  return {
    size: texts.length,
    at: (position) => texts[position],
    texts: () => texts,
    spans() {
      const bounds = new Int32Array(texts.length + 1);
      for (let index = 0; index < texts.length; index++)
        bounds[index + 1] = bounds[index] + texts[index].length + 1;
      const codes = new Uint8Array(bounds[texts.length]);
      for (let index = 0; index < texts.length; index++) {
        const text = texts[index];
        for (let at = 0, to = bounds[index]; at < text.length; at++)
          codes[to++] = Math.min(text.charCodeAt(at), 0xff);
      }
      return { codes, bounds, first: 0, stride: 1 };
    },
  };
}

/** `cells` with those at `positions` emptied. */
export function blankedAt(cells: TextCells, positions: readonly number[]): TextCells {
  if (positions.length === 0) return cells;
  const texts = cells.texts().slice();
  for (const position of positions) texts[position] = '';
  return cellsOf(texts);
}
