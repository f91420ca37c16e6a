import { type Component, definitionOf } from '../../src-shared/flow/components/registry.ts';
import type { DataFlowTask, Task } from '../../src-shared/flow/tasks.ts';
import { inletsOf } from '../../src-shared/flow/wiring.ts';
import { entryOf } from '../../src-shared/names.ts';
import { UserError } from '../../src-shared/user-error.ts';
import type { RunScope } from './run-scope.ts';
import { loopValues } from './tasks/foreach-file.ts';

/** Follows a check through a flow's tasks, and knows what the earlier ones could change before a later one runs. */
export class Uncertainty {
  readonly #run: RunScope;
  readonly #written = new Set<string | undefined>();
  variablesChange = false;

  constructor(run: RunScope) {
    this.#run = run;
  }

  pass(task: Task): void {
    if (task.type === 'executeSql') {
      this.#written.add(this.#fileOf(task.connection));
      this.variablesChange ||= Boolean(task.results?.length);
    }
    if (task.type === 'foreachFile')
      this.variablesChange ||= !unless(() => loopValues(task, this.#run).length);
    for (const component of task.type === 'dataFlow' ? task.components : []) {
      this.variablesChange ||= 'variable' in component;
      const writes = definitionOf(component).role === 'destination';
      if (writes && 'connection' in component) this.#written.add(this.#fileOf(component.connection));
    }
  }

  /** Whether settings come from variables whose values are not known yet. */
  affects(settings: Task | Component): boolean {
    const connection =
      'connection' in settings ? entryOf(this.#run.request.flow.connections, settings.connection) : {};
    const isComputed = [settings, connection ?? {}].some((each) => 'expressions' in each);
    return this.variablesChange && isComputed;
  }

  /** The components that touch what is uncertain, and those that they feed. */
  componentsOf({ components }: DataFlowTask): Set<string> {
    const isUncertain = (component: Component): boolean => {
      const file = 'connection' in component ? this.#fileOf(component.connection) : undefined;
      return this.affects(component) || (file !== undefined && this.#written.has(file));
    };
    const names = new Set(components.filter(isUncertain).map(({ name }) => name));
    for (const name of names) {
      const fed = components.filter((component) =>
        inletsOf(component).some((inlet) => inlet?.component === name),
      );
      for (const component of fed) names.add(component.name);
    }
    return names;
  }

  #fileOf(connection: string): string | undefined {
    return unless(() => this.#run.connection(connection, ['flatFile', 'sqlite', 'excel']).path);
  }
}

/** The check itself reports what is wrong here. */
function unless<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
