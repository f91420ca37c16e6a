<script setup lang="ts" generic="Item extends Tab">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';
import { computed } from 'vue';
import type { Tab } from './tab.ts';
import UiBadge from './UiBadge.vue';

/** With `keepAlive`, hidden tabs stay mounted and keep their state and commands. */
const props = defineProps<{
  tabs: readonly Item[];
  label: string;
  keepAlive?: boolean;
  iconsOnly?: boolean;
}>();
defineSlots<{ default(props: { tab: Item }): unknown; actions?(): unknown }>();
const chosen = defineModel<string>();
const active = computed({
  get: () => (props.tabs.find((tab) => tab.id === chosen.value) ?? props.tabs.at(0))?.id,
  set: (id) => (chosen.value = id),
});
const badges = computed(() => props.tabs.map((tab) => tab.badge?.()));
</script>

<template>
  <TabsRoot v-model="active" class="ui-tabs" :unmount-on-hide="!keepAlive">
    <div class="bar">
      <TabsList class="list" :aria-label="label">
        <TabsTrigger
          v-for="(tab, index) in tabs"
          :key="tab.id"
          :value="tab.id"
          :title="iconsOnly ? tab.label : undefined"
          class="tab"
        >
          <component :is="tab.icon" v-if="tab.icon" aria-hidden="true" />
          <span :class="{ 'visually-hidden': iconsOnly }">{{ tab.label }}</span>
          <UiBadge v-if="badges[index]" :tone="badges[index].tone">{{ badges[index].text }}</UiBadge>
        </TabsTrigger>
      </TabsList>
      <slot name="actions" />
    </div>
    <TabsContent v-for="tab in tabs" :key="tab.id" :value="tab.id" class="content"><slot :tab /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.ui-tabs {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  height: 100%;
  min-height: 0;
}
.bar {
  display: flex;
  flex: none;
  gap: 4px;
  align-items: center;
  padding: 0 6px;
  box-shadow: 0 -1px var(--border) inset;
}
.list {
  display: flex;
  flex: 1;
  overflow-x: auto;
  scrollbar-width: none;
}
.tab {
  position: relative;
  display: flex;
  gap: 6px;
  align-items: center;
  height: 34px;
  padding: 0 8px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
  outline-offset: -4px;
  &:hover,
  &[data-state='active'] {
    color: var(--text);
  }
  &[data-state='active']::after {
    position: absolute;
    inset: auto 8px 0;
    height: 2px;
    border-radius: 1px;
    background: var(--accent);
    content: '';
  }
}
.content {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
  overflow: auto;
  outline-offset: -2px;
}
</style>
