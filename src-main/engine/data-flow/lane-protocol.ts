import type { Value } from '../../../src-shared/data/values.ts';
import type { Scope } from '../../../src-shared/expression/index.ts';
import type { Component } from '../../../src-shared/flow/components/registry.ts';
import type { Findings } from '../../../src-shared/flow/plan.ts';
import type { SourceBlock } from '../components/runtime.ts';
import type { BlockResult } from './stage.ts';

/** A lane is a thread that parses and routes blocks. From this it makes the same plan as the run. */
export interface LaneSetup {
  readonly components: readonly Component[];
  readonly findings: Findings;
  readonly scope: Scope;
  readonly variables: ReadonlyMap<string, Value>;
  readonly shared: ReadonlyMap<string, unknown>;
  readonly source: number;
}

export interface LaneJob {
  readonly block: SourceBlock;
  readonly firstLine: number;
}

/** The block comes back, in case it has to be repeated. */
export type LaneMessage = 'ready' | { readonly block: SourceBlock; readonly result?: BlockResult };

export function buffersOf({ bytes }: SourceBlock): ArrayBuffer[] {
  return bytes ? [bytes.buffer as ArrayBuffer] : [];
}
