<script setup lang="ts">
import { ListTree, Plus, Table2, Workflow } from '@lucide/vue';
import { computed } from 'vue';
import { dataFlowsOf } from '../../src-shared/flow/edits/task-tree.ts';
import FlowCanvas from '../canvas/FlowCanvas.vue';
import { useCommand } from '../stores/commands.ts';
import { useDocument } from '../stores/document.ts';
import { useSelection } from '../stores/selection.ts';
import UiButton from '../ui/UiButton.vue';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiSelect from '../ui/UiSelect.vue';
import UiTabs from '../ui/UiTabs.vue';
import { addTables } from './data-flow/actions.ts';
import { goTo } from './go-to.ts';
import { useSurfaces } from './surfaces.ts';

const TABS = [
  { id: 'controlFlow', label: 'Control Flow', icon: ListTree },
  { id: 'dataFlow', label: 'Data Flow', icon: Workflow },
];

const ADD_TABLES = 'Add a table for every unconnected output';

const document = useDocument();
const selection = useSelection();
const { controlFlow, dataFlow } = useSurfaces();

const dataFlows = computed(() =>
  dataFlowsOf(document.flow).map(({ name }) => ({ value: name, label: name })),
);
const sources = dataFlow.tools.filter(({ value }) => !dataFlow.takesInput(value));
const loose = computed(() =>
  selection.tab === 'dataFlow' ? dataFlow.diagram.nodes.filter((node) => node.loose.length > 0) : [],
);

function addDataFlow(): void {
  void controlFlow.add('dataFlow');
  selection.showDataFlow(selection.tasks[0]);
}

useCommand('showControlFlow', () => selection.show('controlFlow', selection.tasks));
useCommand('showDataFlow', () => selection.show('dataFlow', selection.components));
useCommand('goTo', goTo);
useCommand('addTables', () => addTables(dataFlow, loose.value), { enabled: () => loose.value.length > 0 });
</script>

<template>
  <UiTabs v-model="selection.tab" class="designer" :tabs="TABS" label="Designer">
    <template #actions>
      <UiButton
        v-if="loose.length > 0"
        small
        :icon="Table2"
        :title="ADD_TABLES"
        :aria-label="ADD_TABLES"
        @click="addTables(dataFlow, loose)"
        ><span class="wordy">{{ ADD_TABLES }}</span></UiButton
      >
      <UiSelect
        v-if="selection.tab === 'dataFlow' && dataFlows.length > 1"
        class="shown"
        aria-label="Data flow shown"
        :model-value="selection.task"
        :options="dataFlows"
        @update:model-value="selection.showDataFlow($event as string)"
      />
    </template>
    <template #default="{ tab }">
      <FlowCanvas v-if="tab.id === 'controlFlow'" :surface="controlFlow" label="Control flow canvas">
        <UiEmptyState
          :icon="ListTree"
          title="This flow has no tasks"
          description="Drag tasks here from the toolbox, and connect them in the order that they should run."
        >
          <UiButton :icon="Plus" @click="addDataFlow">Add a Data Flow</UiButton>
        </UiEmptyState>
      </FlowCanvas>
      <FlowCanvas
        v-else-if="selection.task !== undefined"
        :key="selection.task"
        :surface="dataFlow"
        label="Data flow canvas"
      >
        <UiEmptyState
          :icon="Workflow"
          title="Start with a source"
          description="Then add a Conditional Split from the toolbox, and a table for each of its outputs. Or drop a data file here, and Sluice builds the flow with you."
        >
          <UiButton
            v-for="{ value, label, icon } in sources"
            :key="value"
            :icon
            @click="dataFlow.add(value)"
            >{{ label }}</UiButton
          >
        </UiEmptyState>
      </FlowCanvas>
      <UiEmptyState
        v-else
        :icon="Workflow"
        title="This flow has no data flow"
        description="A data flow moves rows from sources to destinations."
      >
        <UiButton :icon="Plus" @click="addDataFlow">Add a Data Flow</UiButton>
      </UiEmptyState>
    </template>
  </UiTabs>
</template>

<style scoped>
.designer {
  container-type: inline-size;
  background: var(--bg-surface);
}
.shown {
  --control-height: 24px;
  width: auto;
  max-width: 240px;
}
@container (width < 680px) {
  .wordy {
    display: none;
  }
}
</style>
