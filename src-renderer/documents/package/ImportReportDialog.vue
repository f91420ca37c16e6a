<script setup lang="ts">
import { Copy } from '@lucide/vue';
import { componentNamed, dataFlowsOf, taskNamed } from '../../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import type { ImportNote, ImportReport } from '../../../src-shared/flow/import-report.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { api } from '../../ipc/api.ts';
import { useSelection } from '../../stores/selection.ts';
import { TONE_ICONS } from '../../ui/tones.ts';
import UiBadge from '../../ui/UiBadge.vue';
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';
import UiNotice from '../../ui/UiNotice.vue';
import { sectionsOf } from './report-sections.ts';

const { name, flow, report } = defineProps<{ name: string; flow: Flow; report: ImportReport }>();
const emit = defineEmits<{ close: [] }>();

const sections = sectionsOf(report);
const components = dataFlowsOf(flow).flatMap((task) => task.components);
const description = `${name} is open as a new flow of ${countOf(allTasks(flow).length, 'task')} and ${countOf(components.length, 'component')}. Save it to keep it; the package stays as it is.`;

function placeOf({ task, component }: ImportNote): string {
  return [task, component].filter(Boolean).join(' › ');
}

function goTo({ task = '', component = '' }: ImportNote): void {
  emit('close');
  if (taskNamed(flow, task))
    useSelection().reveal({ task, component: componentNamed(flow, task, component)?.name });
}

function copy(): Promise<void> {
  const lines = sections.flatMap(({ title, notes }) => [
    `\n${title}`,
    ...notes.map((note) => `- ${[placeOf(note), note.message].filter(Boolean).join(': ')}`),
  ]);
  return api.desktop.copyText([name, ...lines].join('\n'));
}
</script>

<template>
  <UiDialog
    title="Import Report"
    :description
    :size="sections.length > 0 ? 'large' : 'medium'"
    ok-label="Close"
    :has-cancel="false"
    @ok="emit('close')"
    @cancel="emit('close')"
  >
    <UiNotice v-if="sections.length === 0" tone="success">Everything in the package carried over.</UiNotice>
    <section
      v-for="{ title, about, tone, notes } in sections"
      :key="title"
      :aria-label="title"
      :data-tone="tone"
      tabindex="0"
    >
      <div class="heading">
        <component :is="TONE_ICONS[tone]" aria-hidden="true" />
        <h3>{{ title }}</h3>
        <UiBadge :tone>{{ notes.length }}</UiBadge>
        <span class="muted">{{ about }}</span>
      </div>
      <ul>
        <li v-for="[message, alike] in Map.groupBy(notes, (note) => note.message)" :key="message">
          <p class="selectable">{{ message }}</p>
          <div class="places">
            <button
              v-for="(note, index) in alike.filter(placeOf)"
              :key="index"
              type="button"
              class="place"
              title="Go there"
              @click="goTo(note)"
            >
              {{ placeOf(note) }}
            </button>
          </div>
        </li>
      </ul>
    </section>
    <template v-if="sections.length > 0" #aside
      ><UiButton :icon="Copy" @click="copy">Copy the Report</UiButton></template
    >
  </UiDialog>
</template>

<style scoped>
.heading {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 8px;
  align-items: center;
  padding-bottom: 6px;
  svg {
    color: var(--tone);
  }
}
li {
  margin-left: 24px;
  padding: 6px 0;
  border-top: 1px solid var(--border);
  overflow-wrap: anywhere;
}
.places {
  display: flex;
  flex-wrap: wrap;
  column-gap: 16px;
}
.place {
  min-height: 24px;
  color: var(--accent);
  font-size: var(--text-small);
  &:hover {
    text-decoration: underline;
  }
}
</style>
