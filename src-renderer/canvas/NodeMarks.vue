<script setup lang="ts">
import { Check, CircleSlash, Play, Square, X } from '@lucide/vue';
import { computed } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import { TONE_ICONS } from '../ui/tones.ts';
import type { Marks } from './diagram.ts';

const { marks } = defineProps<{ marks: Marks }>();

const STATUSES = {
  // Still, since drawing an animation takes time from the run.
  running: { icon: Play, tone: 'info', label: 'Running' },
  succeeded: { icon: Check, tone: 'success', label: 'Succeeded' },
  failed: { icon: X, tone: 'danger', label: 'Failed' },
  cancelled: { icon: Square, tone: 'neutral', label: 'Stopped' },
  skipped: { icon: CircleSlash, tone: 'neutral', label: 'Skipped' },
};

const faults = computed(() => marks.problems.filter(({ severity }) => severity !== 'note'));
const tone = computed(() => (faults.value.some(isError) ? 'danger' : 'warning'));
const messages = computed(() => faults.value.map(({ message }) => message).join('\n'));
const status = computed(() => marks.status && STATUSES[marks.status]);
</script>

<template>
  <span
    v-if="faults.length > 0"
    class="problem"
    :data-tone="tone"
    role="img"
    :title="messages"
    :aria-label="`Problem: ${messages}`"
  >
    <component :is="TONE_ICONS[tone]" aria-hidden="true" />
  </span>
  <span
    v-if="status"
    class="status"
    :data-tone="status.tone"
    role="img"
    :title="status.label"
    :aria-label="status.label"
  >
    <component :is="status.icon" aria-hidden="true" />
  </span>
</template>

<style scoped>
.problem {
  display: flex;
  color: var(--tone);
}
.status {
  position: absolute;
  top: -8px;
  right: -8px;
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border: 1px solid var(--tone);
  border-radius: 50%;
  background: linear-gradient(var(--tone-soft) 0 0) var(--bg-raised);
  svg {
    width: 12px;
    height: 12px;
    color: var(--tone);
    stroke-width: 3;
  }
}
</style>
