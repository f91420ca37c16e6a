<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import type { Failure } from '../../src-shared/flow/run-report.ts';
import { countOf } from '../../src-shared/wording.ts';
import { useRun } from '../stores/run.ts';
import { TONE_ICONS } from '../ui/tones.ts';
import UiBadge from '../ui/UiBadge.vue';
import UiEmptyState from '../ui/UiEmptyState.vue';
import { formatDuration } from './pace.ts';
import RunProblem from './RunProblem.vue';
import RunProgress from './RunProgress.vue';
import TaskSummary from './TaskSummary.vue';

const run = useRun();
const errors = computed((): Failure[] => {
  const { problems = [], failure } = run.latest?.report ?? {};
  // A destination with rows is a question for when the flow is valid.
  return failure ? [failure] : problems.filter((problem) => isError(problem) && problem.code !== 'hasRows');
});
const remarks = computed(() => {
  const problems = run.latest?.report.problems ?? [];
  return ['warning', 'note'].flatMap((wanted) => problems.filter(({ severity }) => severity === wanted));
});
const warnings = computed(() => remarks.value.filter(({ severity }) => severity === 'warning').length);
const verdict = computed(() => {
  const { status = 'running', seconds = 0 } = run.latest?.report ?? {};
  const duration = formatDuration(seconds);
  const undone = `after ${duration}. Nothing was written.`;
  const mend = `Mend ${countOf(errors.value.length, 'problem')} first.`;
  return (
    {
      running: undefined,
      succeeded: { tone: 'success', title: 'Succeeded', detail: `in ${duration}` },
      failed: { tone: 'danger', title: 'Failed', detail: undone },
      cancelled: { tone: 'warning', title: 'Stopped', detail: undone },
      invalid: { tone: 'danger', title: 'The flow cannot run.', detail: mend },
    } as const
  )[status];
});
</script>

<template>
  <div v-if="run.latest" class="run-view" role="region" aria-label="Run summary" tabindex="0">
    <div v-if="verdict" class="verdict" :data-tone="verdict.tone" role="status">
      <component :is="TONE_ICONS[verdict.tone]" aria-hidden="true" />
      <h2>{{ verdict.title }}</h2>
      <span class="muted numeric">{{ verdict.detail }}</span>
      <UiBadge v-if="warnings > 0" tone="warning">{{ countOf(warnings, 'warning') }} below</UiBadge>
      <UiBadge v-if="!run.isCurrent" tone="warning">The flow has changed since this run</UiBadge>
    </div>
    <RunProgress v-else :report="run.latest.report" />
    <RunProblem v-for="(problem, index) in errors" :key="`error ${index}`" :problem />
    <TaskSummary v-for="task in run.latest.report.tasks" :key="task.name" :task :record="run.latest" />
    <RunProblem v-for="(problem, index) in remarks" :key="index" :problem />
  </div>
  <UiEmptyState
    v-else
    :icon="Play"
    title="No run yet"
    description="Press F5 to run the flow and see where every row went."
  />
</template>

<style scoped>
.run-view {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  align-content: start;
  min-height: 0;
  padding: 10px 16px 16px;
  overflow: auto;
  outline-offset: -2px;
}
.verdict {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  align-items: center;
  color: var(--tone);
}
</style>
