export { TypesChanged } from '../types-changed.ts';
export { createBlockParser, type ParsedBlock, type Reject } from './block-parser.ts';
export { countLines, cutBlocks, joinBlocks, type Block } from './blocks.ts';
export { needsValues } from './cell-speller.ts';
export { describeFlatFile } from './describe.ts';
export type { FlatFileLayout } from './layout.ts';
export { createRowEncoder, type RowEncoder } from './row-encoder.ts';
