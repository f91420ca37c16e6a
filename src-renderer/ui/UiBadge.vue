<script setup lang="ts">
import type { Tone } from './tones.ts';

const { tone = 'neutral' } = defineProps<{ tone?: Tone | 'neutral' }>();
</script>

<template>
  <span class="ui-badge numeric" :data-tone="tone"><slot /></span>
</template>

<style scoped>
.ui-badge {
  display: inline-flex;
  flex: none;
  gap: 4px;
  align-items: center;
  height: 18px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: 11px;
  font-weight: 600;
  white-space: nowrap;
}
</style>
