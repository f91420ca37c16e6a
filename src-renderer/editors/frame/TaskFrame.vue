<script setup lang="ts" generic="Kind extends Task">
import type { Task } from '../../../src-shared/flow/tasks.ts';
import { editable } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import PrecedencePage from '../tasks/PrecedencePage.vue';
import EditorFrame from './EditorFrame.vue';
import GeneralPage from './GeneralPage.vue';

/** Its slots are the task's own pages, and its `preview`. */
defineProps<{ title: string; description: string }>();
const model = defineModel<Kind>({ required: true });
const task: Task = editable(model);
</script>

<template>
  <EditorFrame :title :description="`${task.name} · ${description}`">
    <template v-for="(_, page) in $slots" #[page]><slot :name="page" /></template>
    <template #General>
      <GeneralPage v-model="task.description" />
      <FlagField
        v-model="task.disabled"
        class="flag"
        label="Disabled: a run passes over it, as if it had succeeded"
      />
    </template>
    <template #Precedence>
      <PrecedencePage v-model:after="task.after" v-model:after-any="task.afterAny" :name="task.name" />
    </template>
  </EditorFrame>
</template>
