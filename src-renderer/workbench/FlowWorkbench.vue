<script setup lang="ts">
import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, useTemplateRef, watchEffect } from 'vue';
import FlowDesigner from '../designer/FlowDesigner.vue';
import { useCheck } from '../stores/check.ts';
import { useCommand } from '../stores/commands.ts';
import { useRun, useRunCommands } from '../stores/run.ts';
import { useWorkbench } from '../stores/workbench.ts';
import UiPanes from '../ui/UiPanes.vue';
import UiTabs from '../ui/UiTabs.vue';
import { PANEL_VIEWS, SIDEBAR_VIEWS } from './views.ts';

/** The least width in which the sidebar's tabs have room for their names. */
const WIDE_SIDEBAR = 290;

const workbench = useWorkbench();
const { width } = useElementSize(useTemplateRef('sidebar'));
const isNarrow = computed(() => width.value < WIDE_SIDEBAR);
const sidebarTabs = computed(() =>
  SIDEBAR_VIEWS.map((view) => (isNarrow.value ? view : { ...view, icon: undefined })),
);

useCommand('toggleSidebar', () => (workbench.isSidebarOpen = !workbench.isSidebarOpen));
useCommand('togglePanel', () => (workbench.isPanelOpen = !workbench.isPanelOpen));
useCommand('add', () => {
  workbench.showSidebar('toolbox');
  workbench.isToolboxWanted = true;
});
useRunCommands();
const [check, run] = [useCheck(), useRun()];
watchEffect(() => (check.isHeld = run.isRunning));
// Another program may have changed a source meanwhile.
useEventListener('focus', check.refresh);
</script>

<template>
  <UiPanes
    id="workbench"
    direction="horizontal"
    :panes="[
      { name: 'sidebar', label: 'sidebar', size: 24, min: 14, hidden: !workbench.isSidebarOpen },
      { name: 'work', label: 'designer', min: 40 },
    ]"
  >
    <template #sidebar>
      <aside ref="sidebar" aria-label="Sidebar" data-own-keys>
        <UiTabs
          v-slot="{ tab }"
          v-model="workbench.sidebarTab"
          :tabs="sidebarTabs"
          :icons-only="isNarrow"
          label="Sidebar"
          keep-alive
        >
          <component :is="tab.component" />
        </UiTabs>
      </aside>
    </template>
    <template #work>
      <UiPanes
        id="work"
        direction="vertical"
        :panes="[
          { name: 'centre', label: 'designer', min: 15 },
          { name: 'panel', label: 'bottom panel', size: 34, min: 12, hidden: !workbench.isPanelOpen },
        ]"
      >
        <template #centre>
          <main>
            <FlowDesigner />
          </main>
        </template>
        <template #panel>
          <section aria-label="Bottom panel" data-own-keys>
            <UiTabs
              v-slot="{ tab }"
              v-model="workbench.panelTab"
              :tabs="PANEL_VIEWS"
              label="Bottom panel"
              keep-alive
            >
              <component :is="tab.component" />
            </UiTabs>
          </section>
        </template>
      </UiPanes>
    </template>
  </UiPanes>
</template>

<style scoped>
aside,
main,
section {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
aside,
section {
  background: var(--bg-surface);
}
</style>
