import type { Batch } from '../../src-shared/data/batch.ts';
import type { DataFlowPlan } from '../../src-shared/flow/plan.ts';
import type { Port, Step } from '../../src-shared/flow/step.ts';
import type { Wave } from '../engine/components/runtime.ts';
import { interleave } from '../engine/components/union-all.ts';

type Waves = readonly (Wave | undefined)[];

/** A row as it left a step. */
export interface Passage {
  readonly step: Step;
  readonly output: number;
  readonly batch: Batch;
  readonly position: number;
}

interface Place {
  readonly port: Port;
  readonly position: number;
}

/** Undefined where the step made the row, or held it back from an earlier wave. */
function placeBefore({ step, batch, position }: Passage, waves: Waves): Place | undefined {
  const inputs = step.inputs.flatMap((port) => {
    const input = waves[port.step]?.[port.output];
    return input ? [{ port, input }] : [];
  });
  if (step.component.type === 'unionAll') {
    const { places, sources } = interleave(inputs.map(({ input }) => input));
    return {
      port: inputs[places.findIndex((each) => each.includes(position))].port,
      position: sources[position],
    };
  }
  // Batches that share their origin share their positions.
  const passed = inputs.find(({ input }) => input.origin === batch.origin && input.rows.includes(position));
  return passed && { port: passed.port, position };
}

/** The way of one row of a wave to `end`, from as far back as it is certain. */
export function traceRow(plan: DataFlowPlan, waves: Waves, end: Place): Passage[] {
  const passages: Passage[] = [];
  for (let place: Place | undefined = end; place; place = placeBefore(passages[0], waves)) {
    const { step, output } = place.port;
    const batch = waves[step]?.[output] as Batch;
    passages.unshift({ step: plan.steps[step], output, batch, position: place.position });
  }
  return passages;
}
