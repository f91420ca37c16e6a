<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import type { Component } from 'vue';
import type { MenuItem } from '../../ui/menu-item.ts';
import UiButton from '../../ui/UiButton.vue';
import UiContextMenu from '../../ui/UiContextMenu.vue';
import UiMenu from '../../ui/UiMenu.vue';

/** A click runs the first of `items`, and the Delete key the last. */
defineProps<{ icon: Component; name: string; detail: string; items: readonly MenuItem[] }>();
</script>

<template>
  <UiContextMenu :items>
    <li class="panel-row">
      <button
        type="button"
        class="main"
        :title="detail"
        @click="items[0].run()"
        @keydown.delete="items.at(-1)?.run()"
      >
        <component :is="icon" aria-hidden="true" />
        <span class="name truncate">{{ name }}</span>
        <span class="detail muted truncate">{{ detail }}</span>
      </button>
      <UiMenu :items>
        <UiButton class="more" variant="ghost" small :icon="Ellipsis" :aria-label="`Actions for ${name}`" />
      </UiMenu>
    </li>
  </UiContextMenu>
</template>

<style scoped>
.panel-row {
  display: flex;
  align-items: center;
  padding-right: 4px;
  border-radius: var(--radius);
  &:hover {
    background: var(--bg-hover);
  }
}
.main {
  display: grid;
  flex: 1;
  grid-template-columns: auto minmax(0, 1fr);
  column-gap: 10px;
  align-items: center;
  min-width: 0;
  padding: 5px 8px;
  border-radius: var(--radius);
  line-height: 1.35;
  outline-offset: -2px;
  svg {
    grid-row: span 2;
    color: var(--text-muted);
  }
}
.name {
  font-weight: 500;
}
.detail {
  font-size: var(--text-small);
}
.panel-row .more {
  padding: 0 4px;
  color: var(--text-muted);
}
</style>
