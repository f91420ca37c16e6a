import type { Problem } from '../../src-shared/flow/problem.ts';
import type {
  ComponentReport,
  DestinationReport,
  Failure,
  RunReport,
  TaskReport,
  TaskStatus,
} from '../../src-shared/flow/run-report.ts';
import type { Step } from '../../src-shared/flow/step.ts';
import type { Task } from '../../src-shared/flow/tasks.ts';
import { addCounts, type Counts, noCounts } from './counts.ts';
import type { DataFlowRun } from './data-flow/data-flow-run.ts';

const PROGRESS_MILLISECONDS = 100;

interface TaskRecord {
  readonly task: Task;
  status: TaskStatus;
  runs: number;
  /** Its finished passes added up, by component. */
  readonly totals: Map<string, { step: Step; counts: Counts }>;
}

/** Keeps the account of a run, and tells of it as it goes. */
export class Reporter {
  readonly #started = performance.now();
  readonly #tasks = new Map<string, TaskRecord>();
  readonly #problems = new Map<string, Problem>();
  readonly #onProgress?: (report: RunReport) => void;
  #destinations: readonly DestinationReport[] = [];
  #current?: DataFlowRun;
  #lastProgress = this.#started;

  constructor(onProgress?: (report: RunReport) => void) {
    this.#onProgress = onProgress;
  }

  setStatus(task: Task, status: TaskStatus): void {
    const record = this.#tasks.get(task.name) ?? { task, status, runs: 0, totals: new Map() };
    this.#tasks.set(task.name, record);
    // In a loop, one pass that skips a task does not undo those that ran it.
    if (status !== 'skipped' || record.runs === 0) record.status = status;
    if (status === 'running') record.runs++;
    this.advance();
  }

  /** The same words at the same place are kept once, however often a loop meets them. */
  add(problem: Problem): void {
    this.#problems.set(JSON.stringify([problem.task, problem.component, problem.message]), problem);
  }

  /** Shows a data flow's counts as they grow, in place of an attempt that was undone. */
  watch(flowRun: DataFlowRun): void {
    this.#current = flowRun;
  }

  /** Adds the watched data flow to the totals. */
  settle(): void {
    const flowRun = this.#current;
    this.#current = undefined;
    if (!flowRun) return;
    const { task, plan } = flowRun.prepared;
    const { counts, operators } = flowRun;
    plan.steps.forEach((step, index) => {
      const { name: component } = step.component;
      const totals = this.#tasks.get(task)?.totals;
      const sum = totals?.get(component)?.counts ?? noCounts(step.outputs.length);
      totals?.set(component, { step, counts: addCounts(sum, counts[index]) });
      const target = operators[index]?.target;
      if (target)
        this.#destinations = [
          ...this.#destinations,
          { task, component, ...target, rows: counts[index].written },
        ];
    });
  }

  /** Returns the way to forget what is written from now on, for a task that is undone. */
  markDestinations(): () => void {
    const before = this.#destinations;
    return () => (this.#destinations = before);
  }

  advance(): void {
    const now = performance.now();
    if (!this.#onProgress || now - this.#lastProgress < PROGRESS_MILLISECONDS) return;
    this.#lastProgress = now;
    this.#onProgress(this.report('running'));
  }

  report(status: RunReport['status'], failure?: Failure): RunReport {
    return {
      status,
      seconds: (performance.now() - this.#started) / 1000,
      share: this.#current?.share,
      tasks: Array.from(this.#tasks.values(), (record) => this.#taskReport(record)),
      destinations: status === 'succeeded' ? mergeRepeats(this.#destinations) : [],
      problems: [...this.#problems.values()],
      failure,
    };
  }

  #taskReport({ task, status, runs, totals }: TaskRecord): TaskReport {
    const live = this.#current?.prepared.task === task.name ? this.#current : undefined;
    const liveCounts = live?.counts ?? [];
    const components = live
      ? live.prepared.plan.steps.map((step, index) => {
          const earlier = totals.get(step.component.name)?.counts ?? noCounts(step.outputs.length);
          return componentReport(step, addCounts(structuredClone(earlier), liveCounts[index]));
        })
      : Array.from(totals.values(), ({ step, counts }) => componentReport(step, counts));
    return { name: task.name, type: task.type, status, runs, components };
  }
}

function componentReport({ component: { name, type }, outputs }: Step, counts: Counts): ComponentReport {
  return {
    name,
    type,
    ...counts,
    outputs: outputs.map(({ name, isConnected, isError }, index) => {
      const fate = isError ? 'redirected' : 'routed';
      return { name, rows: counts.outputs[index], fate: isConnected ? fate : 'discarded' };
    }),
  };
}

function mergeRepeats(destinations: readonly DestinationReport[]): DestinationReport[] {
  const groups = Map.groupBy(destinations, ({ task, component, path, table }) =>
    JSON.stringify([task, component, path, table]),
  );
  return Array.from(groups.values(), (group) => ({
    ...group[0],
    rows: group.reduce((sum, { rows }) => sum + rows, 0),
  }));
}
