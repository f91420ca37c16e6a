import { type Component, defineAsyncComponent } from 'vue';
import { useRun } from '../stores/run.ts';
import type { Tab } from '../ui/tab.ts';

function warningBadge(): ReturnType<NonNullable<Tab['badge']>> {
  const warnings = useRun().report?.problems.filter(({ severity }) => severity === 'warning').length;
  return warnings ? { text: String(warnings), tone: 'warning' } : undefined;
}

export const RUN_VIEWS: readonly (Tab & { component: Component })[] = [
  {
    id: 'run',
    label: 'Results',
    badge: warningBadge,
    component: defineAsyncComponent(() => import('./RunView.vue')),
  },
  { id: 'preview', label: 'Preview', component: defineAsyncComponent(() => import('./PreviewView.vue')) },
];
