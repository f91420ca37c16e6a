<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { computed } from 'vue';
import { variableReference } from '../../../src-shared/expression/index.ts';
import { definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { connectionsUsedBy } from '../../../src-shared/flow/edits/connections.ts';
import { dataFlowsOf } from '../../../src-shared/flow/edits/task-tree.ts';
import type { ForeachFileTask } from '../../../src-shared/flow/tasks.ts';
import UiButton from '../../ui/UiButton.vue';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { withConnection } from '../connections/connection-edits.ts';
import { pickFolder } from '../connections/pick-path.ts';
import { choicesOf } from '../fields/choice.ts';
import ComputedRow from '../fields/ComputedRow.vue';
import { withKey } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import OptionalText from '../fields/OptionalText.vue';
import VariableField from '../fields/VariableField.vue';
import { variableKey } from '../frame/spare-declarations.ts';
import { draftTask } from '../frame/task-draft.ts';
import TaskFrame from '../frame/TaskFrame.vue';
import LoopFiles from './LoopFiles.vue';

const props = defineProps<{ name: string }>();
const {
  current,
  task,
  draft: { base },
} = draftTask<ForeachFileTask>(props);

const GIVES = choicesOf({ path: 'Full path', fileName: 'File name', baseName: 'Name without extension' });

const reference = computed(() => variableReference(`User::${variableKey(task.variable)}`));
const followers = computed(() =>
  Object.keys(base.value.connections).filter(
    (name) => base.value.connections[name].expressions?.path === reference.value,
  ),
);

/** A destination that followed the loop would write over the files that it is given. */
const destinations = dataFlowsOf(base.value).flatMap(({ components }) =>
  components.filter((each) => definitionOf(each).role === 'destination'),
);
const written = connectionsUsedBy(destinations);
const readers = Object.keys(base.value.connections).filter((name) => !written.includes(name));

function follow(name: string, follows?: boolean): void {
  const connection = withKey(
    base.value.connections[name],
    'expressions',
    follows ? { path: reference.value } : undefined,
  );
  base.value = withConnection(base.value, name, connection);
}

/** The connections that open each file go on doing so under the new variable. */
function setVariable(variable: string): void {
  const names = followers.value;
  task.variable = variable;
  for (const name of names) follow(name, true);
}

async function chooseFolder(): Promise<void> {
  task.folder = (await pickFolder()) ?? task.folder;
}
</script>

<template>
  <TaskFrame
    v-model="current"
    title="Foreach File Editor"
    description="Runs the tasks inside it once for each file of a folder."
  >
    <template #Files>
      <ComputedRow
        v-model:expressions="task.expressions"
        label="Folder"
        setting="folder"
        :plain="task.folder"
      >
        <UiTextField v-model="task.folder" spellcheck="false" placeholder="The folder of the flow" />
        <UiButton :icon="FolderOpen" @click="chooseFolder">Choose folder…</UiButton>
      </ComputedRow>
      <ComputedRow
        v-model:expressions="task.expressions"
        label="Pattern"
        setting="pattern"
        :plain="task.pattern ?? '*'"
        hint="* stands for any text and ? for one character, as in sales-*.csv."
      >
        <OptionalText v-model="task.pattern" placeholder="*" />
      </ComputedRow>
      <FlagField v-model="task.subfolders" class="flag" label="Look in subfolders too" />
      <h3>For each file</h3>
      <UiFormRow label="Variable">
        <VariableField
          :model-value="task.variable"
          label="Variable"
          type="DT_WSTR"
          @update:model-value="setVariable"
        />
      </UiFormRow>
      <UiFormRow label="It holds">
        <UiSegmented
          :model-value="task.gives ?? 'path'"
          :options="GIVES"
          @update:model-value="task.gives = $event"
        />
      </UiFormRow>
      <UiFormRow
        v-if="task.variable && (task.gives ?? 'path') === 'path' && readers.length > 0"
        label="Opened by"
        hint="A ticked connection takes its path from the variable, so it reads each file in turn."
      >
        <div class="check-boxes" role="group" aria-label="Opened by">
          <UiCheckbox
            v-for="connection in readers"
            :key="connection"
            :model-value="followers.includes(connection)"
            :label="connection"
            @update:model-value="follow(connection, $event)"
          />
        </div>
      </UiFormRow>
    </template>
    <template #preview><LoopFiles :task="name" /></template>
  </TaskFrame>
</template>
