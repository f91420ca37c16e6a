import type { Profile } from '../../../src-shared/ipc/listing.ts';

const MOST_BINS = 24;
const DAY = 86_400_000;

type Subject = Profile['histogram']['of'];

/** The least of 1, 2, 5, 10, 20… (or of a tenth of those, and so on) that is not under `width`. */
function roundStep(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([1, 2, 5].find((factor) => power * factor >= width) ?? 10);
}

/** Equal bins with round edges. Dates are measured in days from 1970. */
export class Histogram {
  readonly #of: Subject;
  readonly #edges: readonly number[];
  readonly #rows: number[];

  constructor(of: Subject, least: number, greatest: number, isWhole: boolean) {
    // Past 15 digits, two edges could not be told apart.
    const finest = Math.max(Math.abs(least), Math.abs(greatest), 1e-280) * 1e-13;
    const step = roundStep(
      Math.max(greatest / MOST_BINS - least / MOST_BINS, finest, isWhole || least === greatest ? 1 : 0),
    );
    const edgeAt = (steps: number): number => Number((steps * step).toPrecision(15));
    let first = Math.floor(least / step) + 1;
    while (edgeAt(first) > least) first--;
    const edges = [edgeAt(first)];
    while (edges[edges.length - 1] <= greatest) edges.push(edgeAt(first + edges.length));
    this.#of = of;
    this.#edges = edges;
    this.#rows = edges.slice(1).map(() => 0);
  }

  add(measure: number, rows: number): void {
    let bin = 0;
    while (bin < this.#rows.length - 1 && measure >= this.#edges[bin + 1]) bin++;
    this.#rows[bin] += rows;
  }

  result(): Profile['histogram'] {
    const labels = this.#edges.map((edge) =>
      this.#of === 'dates' ? new Date(edge * DAY).toISOString().split('T')[0] : String(edge),
    );
    return {
      of: this.#of,
      bins: this.#rows.map((rows, bin) => ({ from: labels[bin], to: labels[bin + 1], rows })),
    };
  }
}
