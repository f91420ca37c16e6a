import { useTimeoutFn } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Problem } from '../../src-shared/flow/problem.ts';
import type { ComponentReport, RunReport } from '../../src-shared/flow/run-report.ts';
import type { FlowDocument } from '../../src-shared/ipc/fields.ts';
import type { RunResult } from '../../src-shared/ipc/subjects/run.ts';
import { countOf, quotedList } from '../../src-shared/wording.ts';
import { api } from '../ipc/api.ts';
import { meaningOf } from '../results/meaning.ts';
import { filledDestinations, withWriteMode } from '../results/write-modes.ts';
import { confirm } from '../ui/confirm.ts';
import { useCommand } from './commands.ts';
import { useDocument } from './document.ts';
import { useWorkbench } from './workbench.ts';

/** A run, with the flow as it was then. */
export interface RunRecord extends RunResult {
  readonly document: FlowDocument;
}

const STARTING: RunReport = { status: 'running', seconds: 0, tasks: [], destinations: [], problems: [] };
const WARM_UP_DELAY = 1500;

function askWriteMode(filled: readonly Problem[]): Promise<'replace' | 'append' | undefined> {
  const names = quotedList(filled.map(({ component = '' }) => component));
  return confirm({
    title: `${countOf(filled.length, 'destination already has', 'destinations already have')} rows`,
    message: `Replace the rows of ${names}, or append the new ones? The flow keeps your answer for later runs.`,
    choices: [
      { value: 'append', label: 'Append' },
      { value: 'replace', label: 'Replace', variant: 'danger' },
    ],
  });
}

export const useRun = defineStore('run', () => {
  const document = useDocument();
  const latest = shallowRef<RunRecord>();
  const controller = shallowRef<AbortController>();
  const isStopping = shallowRef(false);
  const isRunning = computed(() => controller.value !== undefined);

  const canStart = computed(() => document.isOpen && !isRunning.value);

  const flowRun = computed(() => latest.value?.document.flow);
  /** Whether the flow still means what it meant in the latest run. */
  const isCurrent = computed(
    () => flowRun.value !== undefined && meaningOf(flowRun.value) === meaningOf(document.flow),
  );
  /** Live while running. Undefined once the flow has changed, when its counts would mislead. */
  const report = computed(() => (isCurrent.value ? latest.value?.report : undefined));

  function componentOf(task: string, name: string): ComponentReport | undefined {
    const components = report.value?.tasks.find((each) => each.name === task)?.components;
    return components?.find((each) => each.name === name);
  }

  /** Gives the destinations to ask about. Being stopped by those alone does not count as a run. */
  async function attempt(): Promise<Problem[]> {
    const [{ key, current }, before] = [document, latest.value];
    const keep = (record?: RunRecord): void => void (key === document.key && (latest.value = record));
    const onProgress = (progress: RunReport): void =>
      keep({ report: progress, files: [], document: current });
    controller.value = new AbortController();
    onProgress(STARTING);
    let record = before;
    try {
      const result = await api.run.start(current, { signal: controller.value.signal, onProgress });
      const filled = filledDestinations(result.report);
      if (filled.length === 0) record = { ...result, document: current };
      return key === document.key && !isStopping.value ? filled : [];
    } finally {
      keep(record);
      controller.value = undefined;
      isStopping.value = false;
    }
  }

  async function start(): Promise<void> {
    useWorkbench().showPanel('run');
    for (let filled = await attempt(); filled.length > 0; filled = await attempt()) {
      const { key } = document;
      const writeMode = await askWriteMode(filled);
      if (writeMode === undefined || key !== document.key) return;
      document.edit(`set write mode to ${writeMode}`, withWriteMode(document.flow, filled, writeMode));
    }
  }

  function stop(): void {
    isStopping.value = isRunning.value;
    controller.value?.abort();
  }

  watch(
    () => ({ key: document.key, current: document.current }),
    (now, before) => {
      if (now.key !== before.key) {
        stop();
        latest.value = undefined;
      } else if (latest.value && now.current.path !== before.current.path) {
        // Save As respells the paths, and means the same.
        if (meaningOf(before.current.flow) === meaningOf(latest.value.document.flow))
          latest.value = { ...latest.value, document: now.current };
      }
    },
  );

  return { latest, report, isCurrent, isRunning, isStopping, canStart, componentOf, start, stop };
});

/** F5 and Stop, for as long as the calling component lives. */
export function useRunCommands(): void {
  const [run, document] = [useRun(), useDocument()];
  useCommand('run', run.start, { enabled: () => run.canStart });
  useCommand('stop', run.stop, { enabled: () => run.isRunning, inDialogs: true });
  const warmUp = useTimeoutFn(() => document.isOpen && void api.run.warmUp(document.current), WARM_UP_DELAY);
  watch(
    () => document.flow.tasks,
    () => warmUp.start(),
  );
}
