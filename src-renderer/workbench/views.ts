import type { Component } from 'vue';
import type { Tab } from '../ui/tab.ts';

interface View extends Tab {
  component: Component;
}

/** The tabs of the left sidebar, in order. Wrap a heavy component in `defineAsyncComponent`. */
export const SIDEBAR_VIEWS: readonly View[] = [];

/** The tabs of the bottom panel, in order. A closed sidebar or panel unmounts its views. */
export const PANEL_VIEWS: readonly View[] = [];
