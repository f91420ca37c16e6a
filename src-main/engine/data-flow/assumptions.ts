import type { Found } from '../../../src-shared/flow/components/definition.ts';
import { definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { planDataFlow } from '../../../src-shared/flow/plan.ts';
import { entryOf } from '../../../src-shared/names.ts';
import type { RunScope } from '../run-scope.ts';
import type { PreparedDataFlow } from './prepare.ts';

/**
 * Plans on past what could not be read, by the columns that its settings declare. What could not be read stays
 * a problem. Only for checks: such a plan cannot run.
 */
export function withAssumptions(prepared: PreparedDataFlow, run: RunScope): PreparedDataFlow {
  const { connections } = run.request.flow;
  const assumed = prepared.components.flatMap((component) => {
    if (!('connection' in component && 'problem' in (prepared.findings.get(component.name) ?? {}))) return [];
    const found = definitionOf(component).assume?.(component, entryOf(connections, component.connection));
    return found ? [[component.name, { found: found as Found }] as const] : [];
  });
  if (assumed.length === 0) return prepared;
  const plan = planDataFlow(
    prepared.components,
    new Map([...prepared.findings, ...assumed]),
    run.variables.scope,
  );
  const all = [...prepared.plan.problems, ...plan.problems];
  const problems = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  return { ...prepared, plan: { ...plan, problems } };
}
