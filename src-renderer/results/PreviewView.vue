<script setup lang="ts">
import { MousePointerClick } from '@lucide/vue';
import { computed } from 'vue';
import RowPreview from '../split-editor/RowPreview.vue';
import { useDocument } from '../stores/document.ts';
import { useRun } from '../stores/run.ts';
import { useSelection } from '../stores/selection.ts';
import { useWorkbench } from '../stores/workbench.ts';
import UiEmptyState from '../ui/UiEmptyState.vue';

const document = useDocument();
const selection = useSelection();
const workbench = useWorkbench();
const run = useRun();
/** The tab stays mounted while hidden, and must not read the sources then. */
const outlet = computed(() => (workbench.panelTab === 'preview' ? selection.outlet : undefined));
</script>

<template>
  <UiEmptyState v-if="run.isRunning" title="Previews wait until the run ends" />
  <RowPreview
    v-else-if="outlet && selection.task !== undefined"
    :document="document.current"
    :task="selection.task"
    :outlet
    :title="outlet.output === undefined ? outlet.component : `${outlet.component} › ${outlet.output}`"
  />
  <UiEmptyState
    v-else
    :icon="MousePointerClick"
    title="Click a path to see its rows"
    description="A preview writes nothing."
  />
</template>
