import { type Batch, type Selection, type Vector, without } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import type { Disposition, Dispositions } from '../../../src-shared/flow/fields.ts';
import type { Counts } from '../counts.ts';
import { RowFailure } from '../failure.ts';

const WAYS_OUT = {
  error: 'To set such rows aside, redirect errors (onError, or --errors NAME).',
  truncation: 'Allow more room, or redirect or ignore truncations (onTruncation).',
};

/** The settings of one case or column, over those of its component. */
export function dispositionsOf(component: Dispositions, own: Dispositions = {}): Required<Dispositions> {
  return {
    onError: own.onError ?? component.onError ?? 'fail',
    onTruncation: own.onTruncation ?? component.onTruncation ?? 'fail',
  };
}

/** Collects the faults of one batch, and deals with each as its disposition says. */
export class RowFaults {
  readonly #counts: Counts;
  readonly #redirected = new Map<number, RowFault>();
  #failing?: { fault: RowFault; wayOut: string };

  constructor(counts: Counts) {
    this.#counts = counts;
  }

  add(faults: readonly RowFault[], { onError, onTruncation }: Required<Dispositions>): this {
    for (const fault of faults) this.addOne(fault, fault.kind === 'error' ? onError : onTruncation);
    return this;
  }

  addOne(fault: RowFault, disposition: Disposition, wayOut = WAYS_OUT[fault.kind]): void {
    if (this.#redirected.has(fault.position)) return;
    if (disposition === 'redirect') this.#redirected.set(fault.position, fault);
    else if (disposition === 'ignore')
      this.#counts[fault.kind === 'error' ? 'ignoredErrors' : 'ignoredTruncations']++;
    else if (fault.position < (this.#failing?.fault.position ?? Infinity)) this.#failing = { fault, wayOut };
  }

  /** `rows`, less those redirected so far. */
  kept(rows: Selection): Selection {
    return this.#redirected.size === 0 ? rows : without(rows, this.#positions());
  }

  /** Throws for the first row whose fault must fail the run. */
  throwIfFailed(batch?: Batch): void {
    if (this.#failing) throw new RowFailure(this.#failing.fault, this.#failing.wayOut, batch);
  }

  /** The redirected rows of `batch`, with the four error columns; or the failure. */
  errorOutput(batch: Batch): Batch | undefined {
    this.throwIfFailed(batch);
    if (this.#redirected.size === 0) return undefined;
    const column = (valueOf: (fault: RowFault) => Value): Vector => {
      const values = Array<Value>(batch.size).fill(null);
      for (const fault of this.#redirected.values()) values[fault.position] = valueOf(fault);
      return { values: () => values };
    };
    const vectors = [
      ...batch.vectors,
      column((fault) => fault.code),
      column((fault) => fault.column ?? null),
      column((fault) => fault.message),
      column((fault) => batch.origin.numberAt(fault.position)),
    ];
    return { ...batch, vectors, rows: this.#positions() };
  }

  #positions(): Selection {
    return Uint32Array.from(this.#redirected.keys()).sort();
  }
}
