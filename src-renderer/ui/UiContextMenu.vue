<script setup lang="ts">
import {
  ContextMenuContent,
  ContextMenuItem,
  ContextMenuPortal,
  ContextMenuRoot,
  ContextMenuTrigger,
} from 'reka-ui';
import type { MenuItem } from './menu-item.ts';
import MenuItems from './MenuItems.vue';

/** The slot holds the one element on which a right click opens it. */
defineProps<{ items: readonly MenuItem[] }>();
</script>

<template>
  <ContextMenuRoot :modal="false">
    <ContextMenuTrigger as-child><slot /></ContextMenuTrigger>
    <ContextMenuPortal>
      <ContextMenuContent class="ui-popup" :collision-padding="8">
        <MenuItems :items :item-component="ContextMenuItem" />
      </ContextMenuContent>
    </ContextMenuPortal>
  </ContextMenuRoot>
</template>
