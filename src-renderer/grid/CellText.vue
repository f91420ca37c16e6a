<script setup lang="ts">
import { computed } from 'vue';
import type { Cell } from '../../src-shared/ipc/page.ts';
import { lookOf } from './cell-look.ts';

const props = defineProps<{ cell: Cell }>();
const look = computed(() => lookOf(props.cell));
</script>

<template>
  <span class="cell-text mono">
    <span v-if="look.tag" class="tag">{{ look.tag }}</span>
    <span v-if="look.before" class="blanks">{{ look.before }}</span>
    <template v-if="look.text">{{ look.text }}</template>
    <span v-if="look.after" class="blanks">{{ look.after }}</span>
  </span>
</template>

<style scoped>
.cell-text {
  white-space: pre;
}
.tag {
  color: var(--text-muted);
  font: italic 11px var(--font-ui);
  padding: 1px 5px;
  border-radius: 4px;
  background: var(--bg-sunken);
}
.blanks {
  border-radius: 2px;
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
