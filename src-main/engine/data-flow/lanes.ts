import { Worker } from 'node:worker_threads';
import { messageOf, UserError } from '../../../src-shared/user-error.ts';
import type { SourceBlock } from '../components/runtime.ts';
import { entryUrl } from '../../threads.ts';
import { buffersOf, type LaneJob, type LaneMessage, type LaneSetup } from './lane-protocol.ts';
import type { BlockResult } from './stage.ts';

/** Enough that a lane never waits while the run's thread is writing. */
export const BLOCKS_PER_LANE = 4;

/** Left alone, V8 grows a busy thread's young generation to some 200 MB over a long run. */
const LIMITS = { maxYoungGenerationSizeMb: 48 };

/** A block on its way through the data flow. */
export interface Slot {
  block: SourceBlock;
  /** Right only where the data flow writes line numbers. */
  readonly firstLine: number;
  state: 'waiting' | 'away' | 'done';
  result?: BlockResult;
}

interface Lane {
  readonly worker: Worker;
  readonly slots: Slot[];
  isReady: boolean;
}

/** Threads that work on blocks ahead of the one being written. */
export class Lanes {
  readonly #lanes: readonly Lane[];
  #news = Promise.withResolvers<void>();
  #crash?: UserError;

  constructor(count: number, setup: LaneSetup) {
    this.#lanes = Array.from({ length: count }, () => {
      const worker = new Worker(entryUrl('engine/data-flow/lane'), {
        workerData: setup,
        resourceLimits: LIMITS,
      });
      const lane: Lane = { worker, slots: [], isReady: false };
      worker.on('message', (message: LaneMessage) => this.#receive(lane, message));
      worker.on('error', (error) => {
        this.#crash = new UserError(`A worker thread crashed: ${messageOf(error)}`);
        this.#news.resolve();
      });
      return lane;
    });
  }

  /** Hands `slot` to the least busy lane, if one has room. */
  offer(slot: Slot): void {
    const [lane] = this.#lanes
      .filter(({ isReady }) => isReady)
      .sort((a, b) => a.slots.length - b.slots.length) as (Lane | undefined)[];
    if (!lane || lane.slots.length >= BLOCKS_PER_LANE) return;
    const job: LaneJob = { block: slot.block, firstLine: slot.firstLine };
    slot.state = 'away';
    lane.slots.push(slot);
    lane.worker.postMessage(job, buffersOf(slot.block));
  }

  /** Waits for a lane to be ready or to finish a block. */
  async news(): Promise<void> {
    this.#news = Promise.withResolvers();
    if (!this.#crash) await this.#news.promise;
    if (this.#crash) throw this.#crash;
  }

  close(): void {
    for (const { worker } of this.#lanes) void worker.terminate();
  }

  #receive(lane: Lane, message: LaneMessage): void {
    if (message === 'ready') lane.isReady = true;
    else Object.assign(lane.slots.shift() ?? {}, message, { state: 'done' });
    this.#news.resolve();
  }
}
