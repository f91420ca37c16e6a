import type { Batch } from '../../../src-shared/data/batch.ts';
import type { BlockFeed, OpenContext, ParsedWave, SourceBlock } from '../components/runtime.ts';
import { type RecordBytes, Records } from './records.ts';
import type { RowCodec, Traits } from './row-codec.ts';

/** Finished records, which any thread can turn back into rows and take on down the data flow. */
interface HeldBlock extends Required<RecordBytes> {
  /** Of each codec. */
  readonly traits: readonly Traits[];
  readonly share: number;
}

/** What a component has made of the rows that it held. */
export interface Results {
  /** Roughly how much there is, in bytes. */
  readonly size: number;
  /** How far the pages have come, from 0 to 1. */
  readonly share: number;
  /** Each is given away. Undefined is a pause. */
  pages(): Iterable<Records | undefined>;
}

export function pageFeed(
  results: Results,
  codecs: readonly RowCodec[],
  { pause, progress }: OpenContext,
): BlockFeed {
  const traits = codecs.map((codec) => codec.traits);
  progress(0);
  return {
    firstLine: 1,
    bytes: results.size,
    isShared: true,
    async *cut(): AsyncGenerator<HeldBlock> {
      for (const page of results.pages()) {
        if (page?.count) yield { ...page.toBytes(), traits, share: results.share };
        else await pause();
      }
    },
    countLines: ({ starts }: HeldBlock) => starts.length - 1,
    shareAt: ({ share }: HeldBlock) => share,
  };
}

export function pageParser(
  codecs: readonly RowCodec[],
  decode: (page: Records, firstRow: number) => Batch,
): (block: SourceBlock, firstRow: number) => ParsedWave {
  return (block, firstRow) => {
    const held = block as HeldBlock;
    codecs.forEach((codec, index) => codec.learn(held.traits[index]));
    const page = Records.from(held);
    return { outputs: [decode(page, firstRow)], lineCount: page.count };
  };
}
