<script setup lang="ts">
import { type Tone, TONE_ICONS } from './tones.ts';

defineProps<{ tone: Tone }>();
</script>

<template>
  <div class="ui-notice" :data-tone="tone" :role="tone === 'danger' ? 'alert' : 'status'">
    <component :is="TONE_ICONS[tone]" class="icon" aria-hidden="true" />
    <div class="message selectable"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.ui-notice {
  display: flex;
  gap: 8px;
  align-items: flex-start;
  padding: 6px 6px 6px 10px;
  border-radius: var(--radius);
  background: var(--tone-soft);
}
.icon {
  margin-top: 4px;
  color: var(--tone);
}
.message {
  flex: 1;
  min-width: 0;
  padding: 3px 0 2px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
