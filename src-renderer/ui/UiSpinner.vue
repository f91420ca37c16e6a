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
  animation: spin 0.9s linear infinite;
}
@keyframes spin {
  to {
    rotate: 1turn;
  }
}
</style>
