<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { MenuItem } from './menu-item.ts';
import MenuItems from './MenuItems.vue';

/** The slot holds the `UiButton` that opens it. */
defineProps<{ items: readonly MenuItem[] }>();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="ui-popup" align="start" :side-offset="4" :collision-padding="8">
        <MenuItems :items :item-component="DropdownMenuItem" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
