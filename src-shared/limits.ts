const MEGABYTE = 1024 * 1024;

/** Past any of these, input is refused by name instead of exhausting memory or the stack. */
export const LIMITS = {
  rowBytes: 64 * MEGABYTE,
  columns: 2000,
  splitCases: 1000,
  expressionCharacters: 100_000,
  expressionDepth: 200,
  flowBytes: 64 * MEGABYTE,
} as const;
