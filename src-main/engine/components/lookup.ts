import { type Batch, without } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES, type RowFault } from '../../../src-shared/data/faults.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import type { lookup } from '../../../src-shared/flow/components/lookup.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { RowFailure } from '../failure.ts';
import { Fields } from '../spill/fields.ts';
import { describeKeys, misfitsAmong } from '../spill/keys.ts';
import { Reference, type SharedReference } from '../spill/reference.ts';
import { Records } from '../spill/records.ts';
import { RowCodec, type Traits } from '../spill/row-codec.ts';
import { memoryShare } from '../spill/spill.ts';
import {
  IN_THE_REFERENCE,
  type LookupStep,
  probeReference,
  readReference,
  type ReferenceLayout,
} from './lookup-reference.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type OpenContext, type RuntimeOf, type StepContext, type Wave } from './runtime.ts';

const WAY_OUT = 'Connect the No Match output, or say in onNoMatch what becomes of such rows.';

interface Shared {
  readonly reference: SharedReference;
  readonly traits: Traits;
}

/** Its rows stay in their wave, so that a Union All can put Match and No Match back in order. */
export const lookupRuntime: RuntimeOf<typeof lookup, ReferenceLayout> = {
  holdsRows: true,
  probe: probeReference,

  transform(step, context) {
    const shared = context.shared?.get(step.component.name) as Shared | undefined;
    if (!shared) return undefined;
    const codec = referenceCodec(step, context);
    codec.learn(shared.traits);
    return matcher(step, context, Reference.from(shared.reference), codec);
  },

  async open(step, context) {
    const codec = referenceCodec(step, context);
    const reference = new Reference(memoryShare(context));
    try {
      await load(reference, codec, step, context);
    } catch (error) {
      reference.close();
      throw error;
    }
    return {
      push: matcher(step, context, reference, codec),
      share(): Shared | undefined {
        const shared = reference.share();
        return shared && { reference: shared, traits: codec.traits };
      },
      close: () => reference.close(),
    };
  },
};

/** The reference's columns whose values are needed: the keys, and those that something reads once they are copied. */
function neededColumns({ details, outputs }: LookupStep, { plan }: StepContext): number[] {
  const read = details.copies.filter(({ target }) => plan.reads.has(outputs[0].columns[target]));
  return [...details.keys[1].map(({ index }) => index), ...read.map(({ source }) => source)];
}

function referenceCodec(step: LookupStep, context: StepContext): RowCodec {
  const { reference: columns, keys, copies } = step.details;
  const reads = new Set(neededColumns(step, context).map((index) => columns[index]));
  const held = copies.map(({ source }) => source);
  const layout = {
    columns,
    keys: keys[1],
    held,
    voidsNullKeys: !step.component.matchNulls,
    dropsOrigin: true,
  };
  return new RowCodec(layout, { ...context, plan: { ...context.plan, reads } });
}

async function load(
  reference: Reference,
  codec: RowCodec,
  step: LookupStep,
  context: OpenContext,
): Promise<void> {
  const { run, warn, pause } = context;
  for await (const batch of readReference(step, neededColumns(step, context), run)) {
    const misfit = misfitsAmong(step.details.keys[1], batch).at(0);
    if (misfit) throw new RowFailure(misfit, IN_THE_REFERENCE, batch, step.details.reference);
    reference.add(codec.receive(codec.encode(batch)));
    await pause();
  }
  if (reference.repeats > 0 && step.details.copies.length > 0) {
    warn(
      `The reference has ${countOf(reference.repeats, 'row')} with the key of an earlier one. The first is used; a Join would use them all.`,
    );
  }
}

function matcher(
  step: LookupStep,
  context: StepContext,
  reference: Reference,
  codec: RowCodec,
): (inputs: Wave) => Wave {
  const { component, details, inputColumns, outputs } = step;
  const { onNoMatch = outputs[1].isConnected ? 'noMatch' : 'fail' } = component;
  const [keys] = details.keys;
  const keyCodec = new RowCodec(
    { columns: inputColumns[0], keys, held: [], voidsNullKeys: !component.matchNulls, dropsOrigin: true },
    context,
  );
  return (inputs) => {
    const batch = only(inputs);
    const misfits = misfitsAmong(keys, batch);
    const faults = new RowFaults(context.counts).add(misfits, dispositionsOf(component));
    const rows = without(
      batch.rows,
      misfits.map(({ position }) => position),
    );
    const found = reference.find(Records.from(keyCodec.encode({ ...batch, rows }).records));
    const indexes = new Int32Array(batch.size).fill(-1);
    const misses: number[] = [];
    for (let row = 0; row < rows.length; row++)
      if ((indexes[rows[row]] = found.indexes[row]) < 0) misses.push(rows[row]);

    if (onNoMatch === 'ignore') context.counts.ignoredErrors += misses.length;
    else if (onNoMatch !== 'noMatch') {
      for (const position of misses) faults.addOne(missAt(batch, position, keys), onNoMatch, WAY_OUT);
    }
    const unmatched = onNoMatch === 'noMatch' ? misses : [];
    const copied = codec.vectors(Fields.ofBodies({ records: found.records, indexes }, codec.width));
    const vectors = [...batch.vectors];
    details.copies.forEach(({ target }, index) => (vectors[target] = copied[index]));
    return [
      { ...batch, vectors, rows: without(faults.kept(batch.rows), unmatched) },
      { ...batch, rows: Uint32Array.from(unmatched) },
      faults.errorOutput(batch),
    ];
  };
}

function missAt(batch: Batch, position: number, keys: readonly Key[]): RowFault {
  const message = `No row of the reference matches ${describeKeys(batch, position, keys)}.`;
  return { kind: 'error', code: ERROR_CODES.lookupMiss, message, position, column: keys[0].column.name };
}
