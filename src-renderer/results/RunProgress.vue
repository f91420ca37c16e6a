<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { countOf } from '../../src-shared/wording.ts';
import { useRun } from '../stores/run.ts';
import { formatDuration, hasRestarted, paceBetween, rowsRead } from './pace.ts';

const { report } = defineProps<{ report: RunReport }>();
const run = useRun();
const first = shallowRef(report);
watch(
  () => report,
  (now, before) => hasRestarted(before, now) && (first.value = now),
);
const facts = computed(() => {
  const { rowsPerSecond, secondsLeft } = paceBetween(first.value, report);
  return [
    `${countOf(rowsRead(report), 'row')} read`,
    rowsPerSecond !== undefined && `${countOf(rowsPerSecond, 'row')} a second`,
    secondsLeft !== undefined &&
      `about ${secondsLeft < 10 ? `${Math.ceil(secondsLeft)} s` : formatDuration(secondsLeft)} left`,
  ].filter(Boolean);
});
</script>

<template>
  <div class="run-progress">
    <h2 role="status">{{ run.isStopping ? 'Stopping…' : 'Running' }}</h2>
    <!-- With no value the bar would animate, and take time from the run. -->
    <progress :value="report.share ?? 0" aria-label="Input read" />
    <p class="muted numeric">{{ facts.join(' · ') }}</p>
  </div>
</template>

<style scoped>
.run-progress {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  align-items: center;
}
progress {
  width: 200px;
  margin: 0 8px;
  accent-color: var(--accent-solid);
}
</style>
