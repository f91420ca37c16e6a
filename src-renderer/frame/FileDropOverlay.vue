<script setup lang="ts">
import { FileUp } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { openFirst } from '../documents/opening.ts';
import { bridge } from '../ipc/api.ts';
import { useDialogs } from '../stores/dialogs.ts';
import UiEmptyState from '../ui/UiEmptyState.vue';

const dialogs = useDialogs();
const isShown = shallowRef(false);

// Once shown, the overlay covers the window and takes the rest of the drag.
useEventListener('dragenter', ({ dataTransfer }) => {
  isShown.value = dialogs.openCount === 0 && Boolean(dataTransfer?.types.includes('Files'));
});

async function open({ dataTransfer }: DragEvent): Promise<void> {
  isShown.value = false;
  await openFirst(Array.from(dataTransfer?.files ?? [], bridge.pathOf).filter((path) => path !== ''));
}
</script>

<template>
  <div
    v-if="isShown"
    class="overlay"
    @dragover.prevent
    @dragleave="isShown = false"
    @pointermove="isShown = false"
    @drop.prevent="open"
  >
    <UiEmptyState class="target" :icon="FileUp" title="Drop to open" />
  </div>
</template>

<style scoped>
.overlay {
  position: fixed;
  inset: 0;
  z-index: var(--layer-popup);
  padding: 12px;
  background: color-mix(in srgb, var(--accent-soft) 90%, transparent);
}
.target {
  border: 2px dashed var(--accent);
  border-radius: var(--radius-large);
  pointer-events: none;
}
</style>
