import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { runtimeOf } from '../components/registry.ts';
import type { BlockFeed, Operator, ParsedWave, Wave } from '../components/runtime.ts';
import { addCounts, type Counts } from '../counts.ts';
import { RowFailure } from '../failure.ts';
import type { RunScope } from '../run-scope.ts';
import type { Slot } from './lanes.ts';
import { lookAhead } from './look-ahead.ts';
import { componentKey, type PreparedDataFlow } from './prepare.ts';
import { type BlockResult, type Deliver, Stage, type StageSetting } from './stage.ts';

/** Below this, a file is read before a thread has started. */
const LEAST_BYTES_FOR_LANES = 8 * 1024 * 1024;
/** One thread writes, and cannot keep up with more lanes than this. */
const MOST_THREADS = 6;
/** Each thread takes memory, which held rows need more. */
const MOST_THREADS_BESIDE_HOLDERS = 4;

export interface RunObserver {
  warn(component: string, message: string): void;
  note?(component: string, message: string): void;
  /** Called after each wave. */
  advance?(): void;
  /** For a preview: sees each step's outputs in each wave, and returns true to stop. Nothing is written. */
  tap?(waves: readonly (Wave | undefined)[]): boolean;
}

class TapSatisfied extends Error {}

/** One pass of a valid data flow. Each source in turn pushes waves down it, so nothing waits and nothing piles up. */
export class DataFlowRun {
  readonly prepared: PreparedDataFlow;
  readonly operators: (Operator | undefined)[] = [];
  readonly #run: RunScope;
  readonly #observer: RunObserver;
  readonly #setting: StageSetting;
  readonly #stage: Stage;
  readonly #shares = new Map<number, number>();
  #shared?: ReadonlyMap<string, unknown>;

  constructor(prepared: PreparedDataFlow, run: RunScope, observer: RunObserver) {
    const { plan } = prepared;
    this.prepared = prepared;
    this.#run = run;
    this.#observer = observer;
    this.#setting = {
      plan,
      scope: run.variables.scope,
      variables: run.variables.snapshot(plan.variables),
      isWatched: observer.tap !== undefined,
    };
    this.#stage = new Stage(this.#setting, (component, message) => observer.warn(component, message));
  }

  get counts(): readonly Counts[] {
    return this.#stage.contexts.map((context) => context.counts);
  }

  /** How far the sources have been read and held rows let go, where any can tell. */
  get share(): number | undefined {
    const sources = this.prepared.plan.steps.filter(
      ({ component, inputs }) => inputs.length === 0 || runtimeOf(component).parse !== undefined,
    ).length;
    return this.#shares.size === 0 ? undefined : [...this.#shares.values()].reduce((a, b) => a + b) / sources;
  }

  get #holders(): number {
    return this.prepared.plan.steps.filter(({ component }) => runtimeOf(component).holdsRows).length;
  }

  async execute(): Promise<void> {
    try {
      await this.#eachStep((index) => this.#open(index));
      await this.#eachStep((index) => this.#drain(index));
      await this.#eachStep((index) => this.operators[index]?.finish?.());
    } catch (error) {
      if (!(error instanceof TapSatisfied)) throw error;
    } finally {
      for (const operator of this.operators) operator?.close?.();
    }
  }

  async #eachStep(action: (index: number) => void | Promise<void>): Promise<void> {
    for (const index of this.prepared.plan.steps.keys()) {
      try {
        await action(index);
      } catch (error) {
        throw error instanceof TapSatisfied ? error : this.#stage.place(index, error);
      }
    }
  }

  async #open(index: number): Promise<void> {
    const step = this.prepared.plan.steps[index];
    const { name } = step.component;
    if (this.#observer.tap && step.access && step.access.mode !== 'read') {
      const isPassing = step.outputs.at(0)?.isMain;
      this.operators[index] = { accept: () => undefined, push: (inputs) => (isPassing ? inputs : []) };
      return;
    }
    this.operators[index] = await runtimeOf(step.component).open?.(step, {
      ...this.#stage.contexts[index],
      run: this.#run,
      holders: this.#holders,
      key: componentKey(this.prepared.task, name),
      warn: (message) => this.#observer.warn(name, message),
      pause: () => this.#pause(),
      progress: (share) => this.#shares.set(index, share),
    });
  }

  async #drain(index: number): Promise<void> {
    const operator = this.operators[index];
    const feed = operator?.blocks?.();
    if (feed) await this.#drainBlocks(index, feed);
    for await (const outputs of operator?.drain?.() ?? []) {
      this.#pass(index, outputs);
      await this.#breathe();
    }
    if (this.#shares.has(index)) this.#shares.set(index, 1);
  }

  async #drainBlocks(source: number, feed: BlockFeed): Promise<void> {
    let line = feed.firstLine;
    let rest: Uint8Array | undefined;
    const notes = new Set<string>();
    const moveOn = (done: Omit<ParsedWave, 'outputs'>): void => {
      [line, rest] = [line + done.lineCount, done.rest];
      for (const note of done.notes ?? []) notes.add(note);
    };
    for await (const { block, result } of this.#slots(source, feed, () => rest !== undefined)) {
      if (result && !rest) {
        this.#acceptResult(result, (deliver) => {
          const again = this.#likeLane();
          again.pass(source, again.parse(source, block, line).outputs, deliver);
        });
        moveOn(result);
      } else {
        const parsed = this.#stage.parse(source, (rest && feed.join?.(rest, block)) ?? block, line);
        this.#pass(source, parsed.outputs);
        moveOn(parsed);
      }
      this.#shares.set(source, feed.shareAt(block));
      await this.#breathe();
    }
    for (const note of notes) this.#observer.note?.(this.prepared.plan.steps[source].component.name, note);
  }

  async *#slots(
    source: number,
    feed: BlockFeed,
    isMidRow: () => boolean,
  ): AsyncGenerator<Pick<Slot, 'block' | 'result'>> {
    const most = this.#holders > 0 ? MOST_THREADS_BESIDE_HOLDERS : MOST_THREADS;
    const wanted = feed.bytes < LEAST_BYTES_FOR_LANES ? 1 : Math.min(most, availableParallelism());
    const laneCount = (this.#run.request.tuning?.threads ?? wanted) - 1;
    const spare = laneCount === 0 || !feed.isShared || this.#observer.tap ? undefined : this.#likeLane();
    if (!spare?.endsInPackets(source)) {
      for await (const block of feed.cut()) yield { block };
      return;
    }
    const { components, findings } = this.prepared;
    const { scope, variables } = this.#setting;
    yield* lookAhead({
      feed,
      laneCount,
      setup: { components, findings, scope, variables, shared: this.#sharedState(), source },
      spare,
      isMidRow,
    });
  }

  #likeLane(): Stage {
    return new Stage({ ...this.#setting, shared: this.#sharedState() });
  }

  #sharedState(): ReadonlyMap<string, unknown> {
    const { steps } = this.prepared.plan;
    return (this.#shared ??= new Map(
      steps.map(({ component }, index) => [component.name, this.operators[index]?.share?.()]),
    ));
  }

  /** `repeat` passes the block again, to find the row behind a packet that is refused. */
  #acceptResult({ packets, counts }: BlockResult, repeat: (deliver: Deliver) => void): void {
    counts.forEach((more, index) => addCounts(this.#stage.contexts[index].counts, more));
    for (const { step, packet } of packets) {
      try {
        this.operators[step]?.accept?.(packet.data);
      } catch (error) {
        if (error instanceof RowFailure) {
          repeat((index) => {
            if (index === step) throw error;
            return undefined;
          });
        }
        throw this.#stage.place(step, error);
      }
    }
  }

  #pass(from: number, outputs: Wave): void {
    const waves = this.#stage.pass(from, outputs, (index, inputs) => {
      const [operator, pack] = [this.operators[index], this.#stage.packerOf(index)];
      if (!pack) return operator?.push?.(inputs);
      operator?.accept?.(pack(inputs).data);
      return undefined;
    });
    if (this.#observer.tap?.(waves)) throw new TapSatisfied();
  }

  /** Follows each wave. */
  async #breathe(): Promise<void> {
    for (const [index, operator] of this.operators.entries()) {
      const work = operator?.catchUp?.();
      while (work && !this.#stage.guard(index, () => work.next().done)) await this.#pause();
    }
    await this.#pause();
  }

  /** Lets a cancel and the lanes' results arrive. */
  async #pause(): Promise<void> {
    this.#observer.advance?.();
    await setImmediate();
    this.#run.signal.throwIfAborted();
  }
}
