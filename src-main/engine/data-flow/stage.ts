import type { Batch } from '../../../src-shared/data/batch.ts';
import { runtimeOf } from '../components/registry.ts';
import type { Packet, ParsedWave, SourceBlock, StepContext, Wave } from '../components/runtime.ts';
import { type Counts, noCounts, takeCounts } from '../counts.ts';
import { placed, placedRow, RowFailure } from '../failure.ts';

export type StageSetting = Omit<StepContext, 'counts' | 'warn'>;

/** Gives the inputs of step `index` to whatever stands in for its state, and returns its outputs if any. */
export type Deliver = (index: number, inputs: Wave) => Wave | undefined;

/** One block taken as far as it goes without state. Plain data, made on any thread. */
export interface BlockResult extends Omit<ParsedWave, 'outputs'> {
  readonly packets: readonly { readonly step: number; readonly packet: Packet }[];
  readonly counts: readonly Counts[];
}

/** The stateless halves of a data flow's components, and the passing of waves through them. */
export class Stage {
  readonly contexts: readonly StepContext[];
  readonly #setting: StageSetting;
  readonly #halves;

  constructor(setting: StageSetting, warn?: (component: string, message: string) => void) {
    const { steps } = setting.plan;
    this.#setting = setting;
    this.contexts = steps.map(({ component, outputs }) => ({
      ...setting,
      counts: noCounts(outputs.length),
      warn: warn && ((message) => warn(component.name, message)),
    }));
    this.#halves = steps.map((step, index) => {
      const [runtime, context] = [runtimeOf(step.component), this.contexts[index]];
      return this.guard(index, () => ({
        parse: runtime.parse?.(step, context),
        transform: runtime.transform?.(step, context),
        pack: runtime.pack?.(step, context),
      }));
    });
  }

  packerOf(index: number): ((inputs: Wave) => Packet) | undefined {
    return this.#halves[index].pack;
  }

  /** Whether every wave from `source` ends in packets, so that other threads can do the work. */
  endsInPackets(source: number): boolean {
    const reached = new Set([source]);
    return this.#setting.plan.steps.every(({ inputs }, index) => {
      if (!inputs.some(({ step }) => reached.has(step))) return true;
      if (this.#halves[index].transform) reached.add(index);
      return reached.has(index) || this.#halves[index].pack !== undefined;
    });
  }

  /** Whether an output or a held row has line numbers, which a block then must know before it is parsed. */
  get writesLines(): boolean {
    return this.#setting.plan.steps.some(
      ({ component, outputs }) =>
        runtimeOf(component).holdsRows === true || outputs.some((each) => each.isError && each.isConnected),
    );
  }

  parse(source: number, block: SourceBlock, firstLine: number): ParsedWave {
    return this.guard(source, () => this.#halves[source].parse?.(block, firstLine) as ParsedWave);
  }

  /** Carries the outputs of step `from` downstream. Returns each step's outputs. */
  pass(from: number, outputs: Wave, deliver: Deliver): readonly (Wave | undefined)[] {
    const { steps } = this.#setting.plan;
    const waves: (Wave | undefined)[] = [];
    waves[from] = this.#counted(from, outputs);
    for (let index = from + 1; index < steps.length; index++) {
      const inputs = steps[index].inputs.map(({ step, output }) => waves[step]?.[output]);
      if (!inputs.some(Boolean)) continue;
      for (const batch of inputs) this.contexts[index].counts.rowsIn += batch?.rows.length ?? 0;
      const { transform } = this.#halves[index];
      const made = this.guard(
        index,
        () => (transform ? transform(inputs) : deliver(index, inputs)),
        inputs[0],
      );
      waves[index] = made && this.#counted(index, made);
    }
    return waves;
  }

  /** Undefined when anything goes wrong: the run's own thread repeats the block, and meets the error in its place. */
  tryBlock(source: number, block: SourceBlock, firstLine: number): BlockResult | undefined {
    const packets: BlockResult['packets'][number][] = [];
    const counts = (): Counts[] => this.contexts.map((context) => takeCounts(context.counts));
    try {
      const { outputs, ...parsed } = this.parse(source, block, firstLine);
      this.pass(source, outputs, (step, inputs) => {
        packets.push({ step, packet: this.#halves[step].pack?.(inputs) as Packet });
        return undefined;
      });
      return { ...parsed, packets, counts: counts() };
    } catch {
      counts();
      return undefined;
    }
  }

  /** Runs something of step `index`, and gives an error its component and row. */
  guard<Result>(index: number, action: () => Result, input?: Batch): Result {
    try {
      return action();
    } catch (error) {
      throw this.place(index, error, input);
    }
  }

  place(index: number, error: unknown, input?: Batch): Error {
    const { component, inputColumns, outputs } = this.#setting.plan.steps[index];
    const batch = error instanceof RowFailure ? (error.batch ?? input) : undefined;
    if (!(error instanceof RowFailure) || !batch) return placed(error, { component: component.name });
    const columns = error.columns ?? inputColumns.at(0) ?? outputs[outputs.length - 1].columns;
    return placedRow(error, component.name, batch, columns);
  }

  #counted(index: number, outputs: Wave): Wave {
    const { counts } = this.contexts[index];
    const isSource = this.#setting.plan.steps[index].inputs.length === 0;
    return outputs.map((batch, output) => {
      const rows = batch?.rows.length ?? 0;
      counts.outputs[output] += rows;
      if (isSource) counts.rowsIn += rows;
      return rows > 0 ? batch : undefined;
    });
  }
}
