import type * as z from 'zod';
import type { Batch } from '../../../src-shared/data/batch.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import type { Scope } from '../../../src-shared/expression/index.ts';
import type { ComponentDefinition } from '../../../src-shared/flow/components/definition.ts';
import type { DataFlowPlan } from '../../../src-shared/flow/plan.ts';
import type { DestinationReport } from '../../../src-shared/flow/run-report.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import type { Counts } from '../counts.ts';
import type { RunScope } from '../run-scope.ts';

/**
 * The batches at a component's inputs or outputs, by index. A data flow moves in waves: one batch from a
 * source passes all the way down before the next is read. The batches of one wave share their positions, and
 * may load lazily from their source, so whoever keeps rows past the wave copies them.
 */
export type Wave = readonly (Batch | undefined)[];

export interface ProbeContext {
  readonly run: RunScope;
  /** Whether types must rest on every row instead of a sample. */
  readonly whole: boolean;
  /** Names this component in its run, for `Transaction.claim`. */
  readonly key: string;
}

/** What a component has on any thread. */
export interface StepContext {
  readonly plan: DataFlowPlan;
  readonly variables: ReadonlyMap<string, Value>;
  /** The variables and the locale that expressions are checked in. */
  readonly scope: Scope;
  /** Whether a preview looks on, which may ask for the values of any column. */
  readonly isWatched?: boolean;
  /** By component name: what `Operator.share` gave. The run's own thread has the operators instead. */
  readonly shared?: ReadonlyMap<string, unknown>;
  /** The engine counts rows in and out; the component adds the rest. */
  readonly counts: Counts;
  /** Only on the run's own thread, which always sees the first rows. */
  readonly warn?: (message: string) => void;
}

/** What a component has on the run's own thread. */
export interface OpenContext extends StepContext, Omit<ProbeContext, 'whole'> {
  readonly warn: (message: string) => void;
  /** How many of the data flow's components hold rows, and so share its memory. */
  readonly holders: number;
  /** Call it during long work that gives no wave. Throws once the run is stopped. */
  readonly pause: () => Promise<void>;
  /** For a source: how far it has read, from 0 to 1. */
  readonly progress: (share: number) => void;
}

/** Rows made ready for `Operator.accept`, as data that can move between threads. */
export interface Packet<Data = unknown> {
  readonly data: Data;
  readonly buffers?: readonly ArrayBuffer[];
  /** Whether `accept` holds on to the buffers. Otherwise they are freed when it returns. */
  readonly isKept?: boolean;
}

/** A part of a source that any thread can parse, as plain data. Its `bytes` move instead of being copied. */
export type SourceBlock = object & { readonly bytes?: Uint8Array };

export interface BlockFeed {
  /** The line or row that the first block starts with. */
  readonly firstLine: number;
  /** The size of the source. */
  readonly bytes: number;
  /** Whether other threads may parse its blocks. */
  readonly isShared: boolean;
  cut(): Iterable<SourceBlock> | AsyncIterable<SourceBlock>;
  countLines(block: SourceBlock): number;
  /** How far into the source a block ends, from 0 to 1. */
  shareAt(block: SourceBlock): number;
  /** Puts the `rest` of one block before the next. */
  join?(rest: Uint8Array, block: SourceBlock): SourceBlock;
}

/** The half of a component that has state, and so stays on the run's own thread. */
export interface Operator<Data = unknown> {
  /** Takes the packets of `pack`, in row order. */
  accept?(data: Data): void;
  /** Takes the rows themselves, where there is no `pack`. The data flow then reads on one thread. */
  push?(inputs: Wave): Wave;
  /** Gives other threads what a `transform` needs to stand in for `push`, where it can. */
  share?(): unknown;
  /** Long work that the last wave made necessary. Each step of it is a chance to stop. */
  catchUp?(): Iterator<undefined>;
  /** The rows that it makes or has held back. Called once all its inputs have ended. */
  drain?(): Iterable<Wave> | AsyncIterable<Wave>;
  /** Before or in place of `drain`, for a component with `parse`. */
  blocks?(): BlockFeed | undefined;
  /** Called after the data flow's last row. */
  finish?(): void | Promise<void>;
  /** Called however the data flow ends. */
  close?(): void;
  /** What a destination writes. */
  readonly target?: Pick<DestinationReport, 'type' | 'path' | 'table'>;
}

export interface ParsedWave {
  readonly outputs: Wave;
  readonly lineCount: number;
  /** Sentences on what was skipped or looks odd, which a sample may not have shown. */
  readonly notes?: readonly string[];
  /** The start of a row that the next block ends. */
  readonly rest?: Uint8Array;
}

/** How a kind of component runs. `parse`, `transform` and `pack` keep no state, and may run on any thread. */
export interface ComponentRuntime<C = unknown, F = unknown, D = unknown, Data = unknown> {
  /** Whether it keeps rows past their wave, which takes memory and their true line numbers. */
  readonly holdsRows?: boolean;
  /** Looks, without writing, at what lies behind its settings. Throws a `UserError`. */
  probe?(component: C, context: ProbeContext): F | Promise<F>;
  parse?(step: Step<C, F, D>, context: StepContext): (block: SourceBlock, firstLine: number) => ParsedWave;
  transform?(step: Step<C, F, D>, context: StepContext): ((inputs: Wave) => Wave) | undefined;
  pack?(step: Step<C, F, D>, context: StepContext): ((inputs: Wave) => Packet<Data>) | undefined;
  open?(step: Step<C, F, D>, context: OpenContext): Operator<Data> | Promise<Operator<Data>>;
}

/** The runtime that goes with a definition. `More` is what its probe finds beyond the definition's needs. */
export type RuntimeOf<Definition, More = unknown, Data = unknown> =
  Definition extends ComponentDefinition<infer Schema, infer F, infer D>
    ? ComponentRuntime<z.infer<Schema>, F & More, D, Data>
    : never;

/** The batch of a component with one input, which is never called without it. */
export function only(inputs: Wave): Batch {
  return inputs[0] as Batch;
}
