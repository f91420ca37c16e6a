import type { Diagnostic } from '../expression/diagnostic.ts';

/** Something wrong or worth knowing, at its place in a flow. Only errors stop a run. */
export interface Problem {
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly task?: string;
  readonly component?: string;
  /** The expression at fault, with the span within it and any fixes. */
  readonly expression?: Omit<Diagnostic, 'message'> & { readonly text: string };
  /**
   * `hasRows`: a destination in `create` mode is not empty. `types`: other column types could mend it.
   * `values`: other values of variables could. `unsupported`: a placeholder.
   * `deferred`: it would be an error, but an earlier task could mend it.
   */
  readonly code?: 'hasRows' | 'types' | 'values' | 'unsupported' | 'deferred';
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
