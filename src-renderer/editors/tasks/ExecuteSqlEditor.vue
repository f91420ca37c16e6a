<script setup lang="ts">
import { computed } from 'vue';
import type { ExecuteSqlTask } from '../../../src-shared/flow/tasks.ts';
import { unlessEmpty } from '../fields/editable.ts';
import RowsField from '../fields/RowsField.vue';
import StatementFields from '../fields/StatementFields.vue';
import VariableField from '../fields/VariableField.vue';
import { draftTask } from '../frame/task-draft.ts';
import TaskFrame from '../frame/TaskFrame.vue';

const props = defineProps<{ name: string }>();
const { current, task } = draftTask<ExecuteSqlTask>(props);
const results = computed({
  get: () => task.results ?? [],
  set: (next) => (task.results = unlessEmpty(next)),
});
</script>

<template>
  <TaskFrame
    v-model="current"
    title="Execute SQL Task Editor"
    description="Runs a script on a database, as part of the all-or-nothing run."
  >
    <template #Script>
      <StatementFields v-model="current" example="DELETE FROM staging WHERE loaded < ?;" />
    </template>
    <template #Results>
      <p class="muted">Each column of the first row of the last query goes into a variable, in order.</p>
      <RowsField
        v-slot="{ row, number, set }"
        v-model="results"
        noun="result"
        :headings="['Column:64px', 'Variable']"
        :create="() => ''"
        ordered
      >
        <td class="muted numeric">{{ number }}</td>
        <td>
          <VariableField
            :model-value="row"
            :label="`Variable for column ${number}`"
            type="DT_I8"
            any-type
            @update:model-value="set"
          />
        </td>
      </RowsField>
    </template>
  </TaskFrame>
</template>
