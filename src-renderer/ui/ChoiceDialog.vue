<script setup lang="ts">
import type { Choice } from './choice.ts';
import UiDialog from './UiDialog.vue';
import UiSearchList from './UiSearchList.vue';

defineProps<{ title: string; label: string; choices: readonly Choice[] }>();
const emit = defineEmits<{ close: [value?: unknown] }>();
</script>

<template>
  <UiDialog size="small" :title @cancel="emit('close')">
    <UiSearchList
      class="choices"
      :style="{ '--rows': choices.length }"
      :choices
      :label
      @choose="emit('close', $event)"
    />
    <template #aside>
      <span class="muted"><kbd>↑</kbd> <kbd>↓</kbd> to move, <kbd>Enter</kbd> to choose</span>
    </template>
    <template #actions><span hidden /></template>
  </UiDialog>
</template>

<style scoped>
/* Fixed, so that the dialog stays put as the search narrows it. */
.choices {
  height: calc(34px + clamp(2, var(--rows), 11) * var(--control-height));
}
</style>
