import { LIMITS } from '../../../src-shared/limits.ts';
import { utf8Chunks } from './file-text.ts';
import type { Dialect, RowLayout } from './layout.ts';
import { asBuffer, CR, joined, lastLineEnd, LF, lineStarts, SPACE } from './lines.ts';

/** Whole lines of UTF-8 data rows. `bytes` has its buffer to itself, so it can be transferred. */
export interface Block {
  readonly bytes: Uint8Array;
  readonly isLast: boolean;
  /** How much of the file has been read, for progress. */
  readonly fileOffset: number;
  /** Set by `joinBlocks` while a very long row is gathered: the parser hands all of it back as `rest`. */
  readonly isGathering?: boolean;
}

const BLOCK_BYTES = 256 * 1024;
const MOST_QUOTES_WEIGHED = 200;

/**
 * The last line end that the nearest quotes put outside a field. An even run of quotes says nothing; an odd one
 * after ordinary text has closed its field, and one after a delimiter has probably opened one.
 */
function likelyRowEnd(bytes: Uint8Array, { quote, delimiter, isSpaced }: Dialect): number {
  const lastEnd = lastLineEnd(bytes);
  if (quote === '' || quote > '\x7f') return lastEnd;
  const buffer = asBuffer(bytes);
  const mark = quote.charCodeAt(0);
  const beforeField = [LF, CR, Buffer.from(delimiter).at(-1), isSpaced ? SPACE : LF];
  let cut = lastEnd;
  for (let weighed = 0, from = cut; from > 0 && weighed < MOST_QUOTES_WEIGHED; weighed++) {
    const last = buffer.lastIndexOf(mark, from - 1);
    if (last < 0) return cut;
    for (from = last; from > 0 && bytes[from - 1] === mark;) from--;
    if ((last - from) % 2 === 1) continue;
    if (!beforeField.includes(bytes[from - 1])) return cut;
    from = cut = lastLineEnd(bytes, from);
  }
  return cut || lastEnd;
}

/** Cuts a file's data rows into blocks that can be parsed apart. There is always a last block, even if empty. */
export async function* cutBlocks(
  path: string,
  layout: RowLayout,
  { blockBytes = BLOCK_BYTES }: { blockBytes?: number } = {},
): AsyncGenerator<Block> {
  let toSkip = layout.dataOffset;
  let held: Block | undefined;
  let pending: Uint8Array[] = [];
  let pendingBytes = 0;
  for await (const chunk of utf8Chunks(path, layout, blockBytes)) {
    const bytes = chunk.bytes.subarray(toSkip);
    toSkip -= chunk.bytes.length - bytes.length;
    // A line past the limit goes on as it is: the parser refuses it, and knows its number.
    const cut = pendingBytes > LIMITS.rowBytes ? bytes.length : likelyRowEnd(bytes, layout.dialect);
    if (cut > 0) {
      if (held) yield held;
      held = {
        bytes: joined([...pending, bytes.subarray(0, cut)]),
        isLast: false,
        fileOffset: chunk.fileOffset,
      };
      [pending, pendingBytes] = [[], 0];
    }
    pending.push(joined([bytes.subarray(cut)]));
    pendingBytes += bytes.length - cut;
  }
  yield {
    bytes: joined(held ? [held.bytes, ...pending] : pending),
    isLast: true,
    fileOffset: layout.fileBytes,
  };
}

export function countLines({ bytes }: Block): number {
  return lineStarts(bytes).length - 1;
}

/**
 * Puts the unfinished row of one block before the next. A row that outgrows many blocks is gathered in place
 * and parsed again only when it has doubled, so reaching the row limit takes linear time.
 */
export function joinBlocks(rest: Uint8Array, next: Block): Block {
  const length = rest.length + next.bytes.length;
  const capacity = 2 ** Math.ceil(Math.log2(length));
  if (rest.length < BLOCK_BYTES || next.isLast || rest.length <= capacity / 2) {
    return { ...next, bytes: joined([rest, next.bytes]) };
  }
  const hasRoom = rest.byteOffset === 0 && rest.buffer.byteLength >= length;
  const bytes = new Uint8Array((hasRoom ? rest : joined([rest], capacity)).buffer, 0, length);
  bytes.set(next.bytes, rest.length);
  return { ...next, bytes, isGathering: true };
}
