<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon?: Component; title: string; description?: string }>();
</script>

<template>
  <div class="ui-empty-state">
    <component :is="icon" v-if="icon" class="icon" aria-hidden="true" />
    <p class="title">{{ title }}</p>
    <p v-if="description" class="muted">{{ description }}</p>
    <div v-if="$slots.default" class="actions"><slot /></div>
  </div>
</template>

<style scoped>
.ui-empty-state {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 4px;
  align-items: center;
  justify-content: safe center;
  height: 100%;
  min-height: 0;
  padding: 16px;
  text-align: center;
}
.icon {
  width: 24px;
  height: 24px;
  margin-bottom: 6px;
  color: var(--text-muted);
  stroke-width: 1.5;
}
.title {
  font-weight: 600;
}
p {
  max-width: 380px;
}
.actions {
  display: flex;
  gap: 8px;
  margin-top: 10px;
}
</style>
