<script setup lang="ts">
import type { DataFlowTask, SequenceTask } from '../../../src-shared/flow/tasks.ts';
import { draftTask } from '../frame/task-draft.ts';
import TaskFrame from '../frame/TaskFrame.vue';

/** For the tasks whose contents are edited on the canvas. */
const props = defineProps<{ name: string }>();
const { current } = draftTask<DataFlowTask | SequenceTask>(props);

const HEADINGS = {
  dataFlow: {
    title: 'Data Flow Task Editor',
    description: 'Moves rows from sources, through transformations, to destinations.',
  },
  sequence: {
    title: 'Sequence Container Editor',
    description: 'Groups tasks, so that they succeed or fail as one.',
  },
};
</script>

<template>
  <TaskFrame v-model="current" v-bind="HEADINGS[current.type]" />
</template>
