import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export const useWorkbench = defineStore('workbench', () => {
  const isSidebarOpen = useLocalStorage('sidebar-open', true);
  const isPanelOpen = useLocalStorage('panel-open', true);
  const sidebarTab = shallowRef<string>();
  const panelTab = shallowRef<string>();
  /** True until the toolbox has taken the focus. */
  const isToolboxWanted = shallowRef(false);

  function showSidebar(tab: string): void {
    sidebarTab.value = tab;
    isSidebarOpen.value = true;
  }

  function showPanel(tab: string): void {
    panelTab.value = tab;
    isPanelOpen.value = true;
  }

  return { isSidebarOpen, isPanelOpen, sidebarTab, panelTab, isToolboxWanted, showSidebar, showPanel };
});
