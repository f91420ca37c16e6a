/** What one component has done so far. */
export interface Counts {
  rowsIn: number;
  /** By output. */
  outputs: number[];
  written: number;
  dropped: number;
  ignoredErrors: number;
  ignoredTruncations: number;
  nullConditions: number;
}

const TOTALS = [
  'rowsIn',
  'written',
  'dropped',
  'ignoredErrors',
  'ignoredTruncations',
  'nullConditions',
] as const;

export function noCounts(outputs: number): Counts {
  const zeros = Array<number>(outputs).fill(0);
  return {
    rowsIn: 0,
    outputs: zeros,
    written: 0,
    dropped: 0,
    ignoredErrors: 0,
    ignoredTruncations: 0,
    nullConditions: 0,
  };
}

export function addCounts(total: Counts, more: Counts): Counts {
  for (const key of TOTALS) total[key] += more[key];
  more.outputs.forEach((rows, index) => (total.outputs[index] += rows));
  return total;
}

/** A copy of `counts`, which start again from zero. */
export function takeCounts(counts: Counts): Counts {
  const taken = { ...counts };
  Object.assign(counts, noCounts(counts.outputs.length));
  return taken;
}
