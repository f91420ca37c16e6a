<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';

defineProps<{ label: string }>();
</script>

<template>
  <LoaderCircle class="ui-spinner" role="img" :aria-label="label" />
</template>

<style scoped>
.ui-spinner {
  color: var(--text-muted);
  /* In steps, since without a GPU each frame takes time from the work that is awaited. */
  animation: spin 1s steps(8) infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
