/** Something wrong or worth knowing, at its place in a flow. Only errors stop a run. */
export interface Problem {
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly task?: string;
  readonly component?: string;
  /** The expression at fault, and the span within it. */
  readonly expression?: { readonly text: string; readonly start: number; readonly end: number };
  /**
   * `hasRows`: a destination in `create` mode is not empty. `types`: other column types could mend it.
   * `unsupported`: a placeholder. `deferred`: it would be an error, but an earlier task could mend it.
   */
  readonly code?: 'hasRows' | 'types' | 'unsupported' | 'deferred';
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
