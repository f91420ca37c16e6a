import { setImmediate } from 'node:timers/promises';
import { type Block, countLines } from '../../formats/flat-file/index.ts';
import type { LaneSetup } from './lane-protocol.ts';
import { BLOCKS_PER_LANE, Lanes, type Slot } from './lanes.ts';
import type { Stage } from './stage.ts';

interface LookAhead {
  readonly blocks: AsyncIterable<Block>;
  readonly firstLine: number;
  readonly laneCount: number;
  readonly setup: LaneSetup;
  /** For this thread to lend a hand with, while it has nothing to write. */
  readonly spare: Stage;
}

/**
 * Yields blocks in order, most of them already worked on by lanes. That work assumes that a block starts
 * outside quotes, so the caller uses a result only when the block before it left no rest.
 */
export async function* lookAhead({
  blocks,
  firstLine,
  laneCount,
  setup,
  spare,
}: LookAhead): AsyncGenerator<Slot> {
  const lanes = new Lanes(laneCount, setup);
  const reader = blocks[Symbol.asyncIterator]();
  const { writesLines } = spare;
  const slots: Slot[] = [];
  let line = firstLine;
  let isFirst = true;
  let unreadable: { error: unknown } | undefined;
  try {
    for (let hasMore = true; hasMore || slots.length > 0;) {
      while (hasMore && slots.length < (laneCount + 1) * BLOCKS_PER_LANE) {
        // An error further on waits its turn, so that the first fault in the file is the one reported.
        const next = await reader.next().catch((error: unknown) => void (unreadable = { error }));
        hasMore = next?.done === false;
        if (next?.done !== false) break;
        slots.push({ block: next.value, firstLine: line, state: isFirst ? 'done' : 'waiting' });
        if (writesLines) line += countLines(next.value);
        isFirst = false;
      }
      for (const slot of slots) if (slot.state === 'waiting') lanes.offer(slot);
      const waiting = slots.find((slot) => slot.state === 'waiting');
      if (slots[0]?.state !== 'away') yield* slots.splice(0, 1);
      else if (!waiting) await lanes.news();
      else {
        waiting.result = spare.tryBlock(setup.source, waiting.block, waiting.firstLine);
        waiting.state = 'done';
        await setImmediate();
      }
    }
    if (unreadable) throw unreadable.error;
  } finally {
    lanes.close();
    await reader.return?.();
  }
}
