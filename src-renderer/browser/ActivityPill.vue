<script setup lang="ts">
import { Square } from '@lucide/vue';
import UiButton from '../ui/UiButton.vue';
import UiSpinner from '../ui/UiSpinner.vue';

const ACTIVITIES = { reading: 'Reading…', arranging: 'Sorting and filtering…', stopping: 'Stopping…' };

defineProps<{ activity: keyof typeof ACTIVITIES }>();
defineEmits<{ stop: [] }>();
</script>

<template>
  <div class="activity">
    <UiSpinner label="Working" />{{ ACTIVITIES[activity] }}
    <UiButton small :icon="Square" :disabled="activity === 'stopping'" @click="$emit('stop')">Stop</UiButton>
  </div>
</template>

<style scoped>
.activity {
  position: absolute;
  bottom: 20px;
  left: 50%;
  z-index: 3;
  display: flex;
  gap: 8px;
  align-items: center;
  padding: 6px 6px 6px 12px;
  border-radius: var(--radius-large);
  background: var(--bg-raised);
  box-shadow: var(--shadow-large);
  translate: -50%;
  /* Quick work ends before it shows. */
  transition: opacity 0.1s 0.3s;
  @starting-style {
    opacity: 0;
  }
}
</style>
