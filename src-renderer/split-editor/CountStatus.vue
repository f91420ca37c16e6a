<script setup lang="ts">
import { Check } from '@lucide/vue';
import type { Coverage } from '../../src-shared/ipc/live-counts.ts';
import { countOf } from '../../src-shared/wording.ts';
import UiBadge from '../ui/UiBadge.vue';
import UiSpinner from '../ui/UiSpinner.vue';

/** Which rows some counts cover. `progress` is set while the rest are being counted. */
defineProps<{ counts: Coverage; progress?: { share?: number } }>();
</script>

<template>
  <p class="count-status muted numeric">
    <template v-if="counts.isComplete">
      <Check class="done" aria-hidden="true" />
      <span role="status">Exact: all {{ countOf(counts.rows, 'row') }}</span>
    </template>
    <template v-else>
      <template v-if="progress">
        <UiSpinner label="Counting every row" />
        <span v-if="progress.share">{{ Math.floor(progress.share * 100) }}%</span>
      </template>
      <UiBadge tone="warning">Sample</UiBadge>
      <span>first {{ countOf(counts.rows, 'row') }}</span>
    </template>
  </p>
</template>

<style scoped>
.count-status {
  display: flex;
  gap: 6px;
  align-items: center;
  font-size: var(--text-small);
  white-space: nowrap;
}
.done {
  color: var(--success);
}
</style>
