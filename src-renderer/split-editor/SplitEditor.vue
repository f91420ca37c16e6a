<script setup lang="ts">
import { ref } from 'vue';
import type { ConditionalSplit } from '../../src-shared/flow/components/conditional-split.ts';
import { componentNamed } from '../../src-shared/flow/edits/task-tree.ts';
import { useDocument } from '../stores/document.ts';
import { inputPoint } from './draft-point.ts';
import EditorDialog from './EditorDialog.vue';
import { applyDraft, clashingNames, draftOf, outputNames } from './split-draft.ts';
import SplitPanes from './SplitPanes.vue';
import { useInput } from './use-input.ts';

const { task, name } = defineProps<{ task: string; name: string }>();

const { current } = useDocument();
const before = componentNamed(current.flow, task, name) as ConditionalSplit;
const draft = ref(draftOf(before));
const input = useInput(
  inputPoint(current, task, before),
  () => draft.value.cases.map(({ condition }) => condition),
  'condition',
);
</script>

<template>
  <EditorDialog
    v-model="draft"
    noun="case"
    :task
    :rows="draft.cases"
    :names="outputNames(draft)"
    :can-ok="clashingNames(draft).size === 0"
    :apply="(flow) => applyDraft(flow, task, before, draft)"
  >
    <SplitPanes v-model="draft" :input />
  </EditorDialog>
</template>
