<script setup lang="ts">
import type { PartValue } from '../../src-shared/ipc/explanation.ts';
import ExpressionText from '../expression-editor/ExpressionText.vue';

defineProps<{ parts: readonly PartValue[] }>();

const DEEPEST_INDENT = 12;
</script>

<template>
  <ul class="part-values selectable">
    <li v-for="(part, index) in parts" :key="index">
      <ExpressionText
        :text="part.text"
        :style="{ paddingLeft: `${Math.min(part.depth, DEEPEST_INDENT) * 16}px` }"
      />
      <span v-if="part.state === 'skipped'" class="muted">not needed</span>
      <span v-else :class="part.state === 'fault' ? 'fault' : 'mono'">{{ part.result }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  gap: 16px;
  align-items: baseline;
  padding: 2px 0;
  font-size: var(--text-small);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  & + & {
    border-top: 1px dashed var(--border);
  }
}
.fault {
  color: var(--danger);
}
</style>
