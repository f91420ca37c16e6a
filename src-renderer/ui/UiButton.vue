<script setup lang="ts">
import type { Component } from 'vue';

const { variant = 'secondary' } = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  icon?: Component;
  small?: boolean;
}>();
</script>

<template>
  <button type="button" class="ui-button" :class="[variant, { small }]">
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.ui-button {
  display: inline-flex;
  flex: none;
  gap: 6px;
  align-items: center;
  justify-content: center;
  height: var(--control-height);
  padding: 0 12px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-weight: 500;
  white-space: nowrap;
  &:disabled {
    opacity: 0.45;
  }
  &:enabled:hover {
    background-image: linear-gradient(var(--bg-hover) 0 0);
  }
  &:enabled:active {
    background-image: linear-gradient(var(--bg-active) 0 0);
  }
}
.small {
  height: 24px;
  padding: 0 8px;
  font-size: var(--text-small);
}
.secondary {
  border-color: var(--border-strong);
  background-color: var(--bg-raised);
  box-shadow: var(--shadow-small);
}
.primary,
.danger {
  --bg-hover: #00000014;
  --bg-active: #00000029;
  background-color: var(--accent-solid);
  color: var(--text-on-solid);
  box-shadow: var(--shadow-small);
}
.danger {
  background-color: var(--danger-solid);
}
</style>
