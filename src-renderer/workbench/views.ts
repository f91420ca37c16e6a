import { Cable, Info, Shapes, Variable } from '@lucide/vue';
import type { Component } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import { formatCount } from '../../src-shared/wording.ts';
import ConnectionsPanel from '../designer/panels/ConnectionsPanel.vue';
import FlowPanel from '../designer/panels/FlowPanel.vue';
import ProblemsPanel from '../designer/panels/ProblemsPanel.vue';
import ToolboxPanel from '../designer/panels/ToolboxPanel.vue';
import VariablesPanel from '../designer/panels/VariablesPanel.vue';
import { RUN_VIEWS } from '../results/views.ts';
import { useCheck } from '../stores/check.ts';
import type { Tab } from '../ui/tab.ts';

interface View extends Tab {
  component: Component;
}

const problemsBadge: Tab['badge'] = () => {
  const faults = useCheck().problems.filter(({ severity }) => severity !== 'note');
  return faults.length > 0
    ? { text: formatCount(faults.length), tone: faults.some(isError) ? 'danger' : 'warning' }
    : undefined;
};

/** The tabs of the left sidebar, in order. Wrap a heavy component in `defineAsyncComponent`. */
export const SIDEBAR_VIEWS: readonly View[] = [
  { id: 'toolbox', label: 'Toolbox', icon: Shapes, component: ToolboxPanel },
  { id: 'connections', label: 'Connections', icon: Cable, component: ConnectionsPanel },
  { id: 'variables', label: 'Variables', icon: Variable, component: VariablesPanel },
  { id: 'flow', label: 'Flow', icon: Info, component: FlowPanel },
];

/** The tabs of the bottom panel, in order. A closed sidebar or panel unmounts its views. */
export const PANEL_VIEWS: readonly View[] = [
  { id: 'problems', label: 'Problems', badge: problemsBadge, component: ProblemsPanel },
  ...RUN_VIEWS,
];
