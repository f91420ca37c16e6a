<script setup lang="ts">
import type { Component } from 'vue';
import UiTooltip from './UiTooltip.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ icon: Component; label: string; shortcut?: string; small?: boolean }>();
</script>

<template>
  <span class="ui-icon-button" :class="[$attrs.class, { small }]">
    <UiTooltip :text="label" :shortcut>
      <button type="button" :aria-label="label" v-bind="{ ...$attrs, class: undefined }">
        <component :is="icon" aria-hidden="true" />
      </button>
    </UiTooltip>
  </span>
</template>

<style scoped>
.ui-icon-button {
  display: inline-flex;
  flex: none;
}
.small {
  --control-height: 24px;
}
button {
  display: grid;
  place-items: center;
  width: var(--control-height);
  height: var(--control-height);
  border-radius: var(--radius);
  color: var(--text-muted);
  outline-offset: -2px;
  &:disabled {
    opacity: 0.4;
  }
  &:enabled:hover {
    background: var(--bg-hover);
    color: var(--text);
  }
  &[aria-pressed='true'],
  &[aria-expanded='true'] {
    background: var(--bg-active);
    color: var(--text);
  }
}
</style>
