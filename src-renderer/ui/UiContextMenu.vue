<script setup lang="ts">
import {
  ContextMenuContent,
  ContextMenuItem,
  ContextMenuPortal,
  ContextMenuRoot,
  ContextMenuTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import type { MenuItem } from './menu-item.ts';
import MenuItems from './MenuItems.vue';

/** The slot holds the one element on which a right click opens it. */
const props = defineProps<{ items: readonly MenuItem[] }>();

// The menu hands the focus back as it closes. An item runs after that, so that it may move the focus itself.
let closing = Promise.withResolvers<void>();
const patientItems = computed(() =>
  props.items.map((item) => ({ ...item, run: () => closing.promise.then(item.run) })),
);

function onClosed(): void {
  closing.resolve();
  closing = Promise.withResolvers();
}
</script>

<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child><slot /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="ui-popup" :collision-padding="8" @close-auto-focus="onClosed">
        <MenuItems :items="patientItems" :item-component="ContextMenuItem" />
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>
