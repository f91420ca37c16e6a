import { setImmediate } from 'node:timers/promises';
import type { BlockFeed, SourceBlock } from '../components/runtime.ts';
import { buffersOf, type LaneSetup } from './lane-protocol.ts';
import { BLOCKS_PER_LANE, Lanes, type Slot } from './lanes.ts';
import type { Stage } from './stage.ts';

interface LookAhead {
  readonly feed: BlockFeed;
  readonly laneCount: number;
  readonly setup: LaneSetup;
  /** For this thread to lend a hand with, while it has nothing to write. */
  readonly spare: Stage;
  /** While a row runs on from block to block, work on those ahead is likely to be wasted. */
  readonly isMidRow: () => boolean;
}

/** An error further on waits its turn, so that the first fault in the source is the one reported. */
async function* blocksOrError(feed: BlockFeed): AsyncGenerator<{ block: SourceBlock } | { error: unknown }> {
  try {
    for await (const block of feed.cut()) yield { block };
  } catch (error) {
    yield { error };
  }
}

/** Blocks wait here long enough to grow old, and left to the garbage collector they cost a tenth of a run. */
function* usedOnce(slot: Slot): Generator<Slot> {
  yield slot;
  const spent =
    slot.result?.packets.flatMap(({ packet }) => (packet.isKept ? [] : (packet.buffers ?? []))) ?? [];
  for (const buffer of [...buffersOf(slot.block), ...spent]) if (!buffer.detached) buffer.transfer(0);
}

/**
 * Yields blocks in order, most of them already worked on by lanes. That work assumes that a block starts
 * outside quotes, so the caller uses a result only when the block before it left no rest.
 */
export async function* lookAhead({
  feed,
  laneCount,
  setup,
  spare,
  isMidRow,
}: LookAhead): AsyncGenerator<Slot> {
  const lanes = new Lanes(laneCount, setup);
  const { writesLines } = spare;
  const slots: Slot[] = [];
  const nextInOrder = async (): Promise<Slot> => {
    for (;;) {
      const open = isMidRow() ? [] : slots.filter((slot) => slot.state === 'waiting');
      for (const slot of open) lanes.offer(slot);
      if (slots[0].state !== 'away') return slots.splice(0, 1)[0];
      const waiting = open.find((slot) => slot.state === 'waiting');
      if (waiting) {
        waiting.result = spare.tryBlock(setup.source, waiting.block, waiting.firstLine);
        waiting.state = 'done';
      }
      await (waiting ? setImmediate() : lanes.news());
    }
  };
  let [line, isFirst] = [feed.firstLine, true];
  let unreadable: { error: unknown } | undefined;
  try {
    for await (const next of blocksOrError(feed)) {
      if ('error' in next) unreadable = next;
      else {
        // The first block stays here, where components look at a sample.
        slots.push({ block: next.block, firstLine: line, state: isFirst ? 'done' : 'waiting' });
        [line, isFirst] = [line + (writesLines ? feed.countLines(next.block) : 0), false];
        if (slots.length >= (laneCount + 2) * BLOCKS_PER_LANE) yield* usedOnce(await nextInOrder());
      }
    }
    while (slots.length > 0) yield* usedOnce(await nextInOrder());
    if (unreadable) throw unreadable.error;
  } finally {
    lanes.close();
  }
}
