<script setup lang="ts">
import { Workflow } from '@lucide/vue';
import { useCommand } from '../stores/commands.ts';
import { useDocument } from '../stores/document.ts';
import { useWorkbench } from '../stores/workbench.ts';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiPanes from '../ui/UiPanes.vue';
import UiTabs from '../ui/UiTabs.vue';
import { PANEL_VIEWS, SIDEBAR_VIEWS } from './views.ts';

const document = useDocument();
const workbench = useWorkbench();
useCommand('toggleSidebar', () => (workbench.isSidebarOpen = !workbench.isSidebarOpen));
useCommand('togglePanel', () => (workbench.isPanelOpen = !workbench.isPanelOpen));
</script>

<template>
  <UiPanes
    id="workbench"
    direction="horizontal"
    :panes="[
      { name: 'sidebar', label: 'sidebar', size: 21, min: 14, hidden: !workbench.isSidebarOpen },
      { name: 'work', label: 'designer', min: 40 },
    ]"
  >
    <template #sidebar>
      <aside aria-label="Sidebar">
        <UiTabs
          v-slot="{ tab }"
          v-model="workbench.sidebarTab"
          :tabs="SIDEBAR_VIEWS"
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
            <UiEmptyState :icon="Workflow" :title="document.title" :description="document.flow.description" />
          </main>
        </template>
        <template #panel>
          <section aria-label="Bottom panel">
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
