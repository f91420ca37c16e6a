import type { Cell } from '../../src-shared/ipc/page.ts';
import { countOf } from '../../src-shared/wording.ts';

const LONGEST_DRAWN = 300;

/** How a cell is drawn, so that NULL, empty text, outer spaces and BLOBs cannot be taken for one another. */
interface CellLook {
  /** Stands for what is not text. */
  readonly tag?: string;
  readonly before?: string;
  readonly text?: string;
  readonly after?: string;
  /** In characters. */
  readonly length: number;
}

const SYMBOLS: Partial<Record<string, string>> = { ' ': '·', '\u00a0': '°', '\t': '→', '\n': '↵', '\r': '↵' };

function symbolsFor(blanks: string): string {
  return Array.from(blanks.replaceAll('\r\n', '\n'), (blank) => SYMBOLS[blank] ?? '␣').join('');
}

export function lookOf(cell: Cell): CellLook {
  if (cell === null) return { tag: 'NULL', length: 4 };
  if (cell === '') return { tag: 'empty', length: 5 };
  if (typeof cell !== 'string' && cell.kind === 'blob') {
    const tag = `BLOB, ${countOf(cell.size, 'byte')}`;
    return { tag, text: ` ${cell.start.slice(0, 64)}`, length: tag.length + 9 };
  }
  const whole = typeof cell === 'string' ? cell : cell.start;
  const drawn = whole.length > LONGEST_DRAWN ? `${whole.slice(0, LONGEST_DRAWN)}…` : whole;
  const start = drawn.length - drawn.trimStart().length;
  const end = Math.max(start, drawn.trimEnd().length);
  return {
    before: symbolsFor(drawn.slice(0, start)),
    text: drawn.slice(start, end).replace(/\p{Cc}+/gu, symbolsFor),
    after: symbolsFor(drawn.slice(end)),
    length: drawn.length,
  };
}
