<script setup lang="ts">
import type { UnsupportedTask } from '../../../src-shared/flow/tasks.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import NotesField from '../fields/NotesField.vue';
import { draftTask } from '../frame/task-draft.ts';
import TaskFrame from '../frame/TaskFrame.vue';

const props = defineProps<{ name: string }>();
const { current, task } = draftTask<UnsupportedTask>(props);
</script>

<template>
  <TaskFrame
    v-model="current"
    title="Unsupported Task Editor"
    description="A placeholder for an imported task that Sluice cannot run."
  >
    <template #Placeholder>
      <UiFormRow label="Reason" hint="To run the rest of the flow without it, disable it under General.">
        <NotesField v-model="task.reason" />
      </UiFormRow>
    </template>
  </TaskFrame>
</template>
