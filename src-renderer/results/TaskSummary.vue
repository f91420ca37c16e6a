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
const balance = computed(() => balanceOf(componentsOf(record.document.flow, task.name), task.components));
const asides = computed(() =>
  task.components.flatMap(({ name, nullConditions, ignoredErrors, ignoredTruncations }) => {
    const counts = [
      nullConditions > 0 && countOf(nullConditions, 'condition was NULL', 'conditions were NULL'),
      ignoredErrors > 0 && countOf(ignoredErrors, 'error was ignored', 'errors were ignored'),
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
