<script setup lang="ts">
import { TableProperties } from '@lucide/vue';
import { computed, shallowRef, watchEffect } from 'vue';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import type { Component } from '../../src-shared/flow/components/registry.ts';
import { CONNECTION_TITLES, type ConnectionType } from '../../src-shared/flow/connections.ts';
import { setConnection } from '../../src-shared/flow/edits/connections.ts';
import { unusedName } from '../../src-shared/names.ts';
import RowPreview from '../split-editor/RowPreview.vue';
import { useDocument } from '../stores/document.ts';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiSelect from '../ui/UiSelect.vue';
import ColumnTypes from './ColumnTypes.vue';
import { connectionNameFor, withConnection } from './connections/connection-edits.ts';
import FileButtons from './connections/FileButtons.vue';
import PathRow from './connections/PathRow.vue';
import { useContents } from './connections/use-connection.ts';
import ConnectionSettings from './ConnectionSettings.vue';
import { inEditorWords } from './editor-wording.ts';
import { provideDraft } from './frame/draft.ts';
import EditorFrame from './frame/EditorFrame.vue';
import NameRow from './frame/NameRow.vue';
import PreviewPane from './frame/PreviewPane.vue';

/** `subject` is the name of a connection, or the type of a new one. */
const { subject } = defineProps<{ subject: string | { type: ConnectionType } }>();

const { flow: original } = useDocument();
const names = Object.keys(original.connections);
const name = typeof subject === 'string' ? subject : unusedName(names, 'Connection');
const connection = shallowRef(
  typeof subject === 'string' ? original.connections[subject] : { type: subject.type, path: '' },
);
const { type } = connection.value;

/** The table or sheet in the preview. */
const chosen = shallowRef<string>();
const shown = shallowRef<string>();

// A source of its own reads the file, in a task beside the loops that may give its path.
const task = unusedName(
  allTasks(original).map((each) => each.name),
  'Preview',
);
const outlet = { component: 'Source' };

function source(): Component {
  const shared = { name: outlet.component, connection: name };
  if (type === 'sqlite') return { ...shared, type: 'sqliteSource', table: shown.value };
  return type === 'excel'
    ? { ...shared, type: 'excelSource', sheet: shown.value }
    : { ...shared, type: 'flatFileSource' };
}

const draft = provideDraft({
  kind: 'connection',
  name,
  takenNames: names.filter((each) => each !== name),
  place: (flow) => withConnection(flow, name, connection.value),
  rename: (flow, newName) => setConnection(flow, newName, connection.value, name),
  probe: (flow) => ({
    ...flow,
    tasks: [{ name: task, type: 'dataFlow', components: [source()] }, ...flow.tasks],
  }),
  // A file that cannot be read may be one to write, so that is for the preview to say.
  owns: (problem) => problem.task === task && problem.severity === 'note',
});

const contents = useContents(() => name, type, draft);
const options = computed(() => contents.value?.map((each) => ({ value: each.name, label: each.name })) ?? []);
watchEffect(
  () =>
    (shown.value = (options.value.find(({ value }) => value === chosen.value) ?? options.value.at(0))?.value),
);

const check = computed(() => draft.checked.value?.check);
const found = computed(() => check.value?.components.find((each) => each.task === task)?.found);
const whyEmpty = computed(() => {
  if (type === 'sqlite' && !shown.value)
    return 'The tables of the database appear here. One that does not exist yet is made by the first run that writes to it.';
  return check.value?.problems.find((problem) => problem.task === task)?.message;
});

function setPath(path: string): void {
  connection.value = { ...connection.value, path };
  if (typeof subject !== 'string' && draft.name.value === name)
    draft.name.value = connectionNameFor(original, path);
}
</script>

<template>
  <EditorFrame
    title="Connection Editor"
    :description="`A ${CONNECTION_TITLES[type]} connection. A relative path starts from the folder of the flow.`"
  >
    <template #File>
      <NameRow />
      <PathRow v-model="connection">
        <FileButtons :types="[type]" may-create :is-first-step="connection.path === ''" @pick="setPath" />
      </PathRow>
      <template v-if="type !== 'sqlite'">
        <h3>Format</h3>
        <ConnectionSettings v-model="connection" :found use="both" />
      </template>
    </template>
    <template v-if="type !== 'sqlite'" #Columns><ColumnTypes v-model="connection" :found /></template>
    <template #preview>
      <PreviewPane title="Preview">
        <template v-if="options.length > 0" #actions>
          <UiSelect
            :model-value="shown"
            :options
            aria-label="Table or sheet to preview"
            @update:model-value="chosen = $event"
          />
        </template>
        <RowPreview
          v-if="found && draft.checked.value"
          :document="draft.checked.value.document"
          :task
          :outlet
        />
        <UiEmptyState
          v-else-if="check"
          :icon="TableProperties"
          title="No rows to show"
          :description="whyEmpty && inEditorWords(whyEmpty)"
        />
      </PreviewPane>
    </template>
  </EditorFrame>
</template>
