<script setup lang="ts">
import type { ExplainedCase } from '../../src-shared/ipc/explanation.ts';
import UiBadge from '../ui/UiBadge.vue';
import PartValues from './PartValues.vue';

defineProps<{ cases: readonly ExplainedCase[] }>();

const VERDICTS = {
  true: { tone: 'success', reached: 'True', passed: 'Not reached; would be true' },
  false: { tone: 'neutral', reached: 'False', passed: 'Not reached' },
  null: { tone: 'warning', reached: 'NULL', passed: 'Not reached' },
  fault: { tone: 'danger', reached: 'Error', passed: 'Not reached' },
} as const;
</script>

<template>
  <ol class="explained-cases">
    <li v-for="({ output, result, isReached, parts }, index) in cases" :key="index">
      <details :open="isReached">
        <summary>
          <span class="muted numeric">{{ index + 1 }}</span>
          <strong>{{ output }}</strong>
          <UiBadge v-if="isReached" :tone="VERDICTS[result].tone">{{ VERDICTS[result].reached }}</UiBadge>
          <span v-else class="muted">{{ VERDICTS[result].passed }}</span>
        </summary>
        <PartValues class="parts" :parts />
      </details>
    </li>
  </ol>
</template>

<style scoped>
.explained-cases {
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
li + li {
  border-top: 1px solid var(--border);
}
summary {
  padding: 6px 10px;
  outline-offset: -2px;
  &::marker {
    color: var(--text-muted);
  }
  > * {
    margin-left: 8px;
  }
}
strong {
  font-weight: 600;
  overflow-wrap: anywhere;
}
.parts {
  padding: 0 10px 6px 48px;
}
</style>
