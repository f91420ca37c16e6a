<script setup lang="ts">
import type { Component } from 'vue';
import type { MenuItem } from './menu-item.ts';

defineProps<{ items: readonly MenuItem[]; itemComponent: Component }>();
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <div v-if="item.startsGroup && index > 0" class="ui-menu-separator" role="separator" />
    <component :is="itemComponent" class="ui-menu-item" :disabled="item.disabled" @select="item.run()">
      <component :is="item.icon" v-if="item.icon" aria-hidden="true" />
      {{ item.label }} <kbd v-if="item.shortcut">{{ item.shortcut }}</kbd>
    </component>
  </template>
</template>
