<script setup lang="ts">
import { computed } from 'vue';
import { componentsOf } from '../../src-shared/flow/edits/task-tree.ts';
import type { TaskReport } from '../../src-shared/flow/run-report.ts';
import { countOf } from '../../src-shared/wording.ts';
import type { RunRecord } from '../stores/run.ts';
import UiBadge from '../ui/UiBadge.vue';
import { balanceOf } from './balance.ts';
import BalanceEquation from './BalanceEquation.vue';
import EndingsChart from './EndingsChart.vue';

const TONES = {
  running: 'info',
  succeeded: 'success',
  failed: 'danger',
  cancelled: 'warning',
  skipped: 'neutral',
} as const;

const { task, record } = defineProps<{ task: TaskReport; record: RunRecord }>();
const isKept = computed(() => record.report.status === 'succeeded' && task.status === 'succeeded');
const isCharted = computed(
  () => task.components.length > 0 && (isKept.value || record.report.status === 'running'),
);
const components = computed(() => componentsOf(record.document.flow, task.name));
const balance = computed(() => balanceOf(components.value, task.components));

/** A Lookup that keeps the rows with no match counts them as ignored errors. */
function describeIgnored(name: string, count: number): string {
  const own = components.value.find((each) => each.name === name);
  return own?.type === 'lookup' && own.onError !== 'ignore'
    ? countOf(count, 'row was kept with no match', 'rows were kept with no match')
    : countOf(count, 'error was ignored', 'errors were ignored');
}

const asides = computed(() =>
  task.components.flatMap(({ name, nullConditions, ignoredErrors, ignoredTruncations }) => {
    const counts = [
      nullConditions > 0 && countOf(nullConditions, 'condition was NULL', 'conditions were NULL'),
      ignoredErrors > 0 && describeIgnored(name, ignoredErrors),
      ignoredTruncations > 0 &&
        countOf(ignoredTruncations, 'truncation was ignored', 'truncations were ignored'),
    ].filter(Boolean);
    return counts.length > 0 ? [`${name}: ${counts.join(', ')}.`] : [];
  }),
);
</script>

<template>
  <div v-if="record.report.tasks.length > 1 || isCharted" class="task-summary">
    <h3 v-if="record.report.tasks.length > 1">
      {{ task.name }}
      <UiBadge :tone="TONES[task.status]">{{ task.status }}</UiBadge>
      <UiBadge v-if="task.runs > 1">{{ countOf(task.runs, 'time') }}</UiBadge>
    </h3>
    <template v-if="isCharted">
      <BalanceEquation v-if="isKept" :balance />
      <EndingsChart :task="task.name" :endings="balance.endings" :destinations="record.report.destinations" />
      <p v-for="aside in asides" :key="aside" class="muted">{{ aside }}</p>
    </template>
  </div>
</template>

<style scoped>
.task-summary {
  display: grid;
  gap: 4px;
}
h3 {
  display: flex;
  gap: 8px;
  align-items: center;
}
</style>
