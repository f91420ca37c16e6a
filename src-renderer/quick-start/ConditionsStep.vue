<script setup lang="ts">
import { watchEffect } from 'vue';
import { clashingNames, isUnused } from '../split-editor/split-draft.ts';
import SplitPanes from '../split-editor/SplitPanes.vue';
import { useInput } from '../split-editor/use-input.ts';
import { type Answers, sourcePoint } from './answers.ts';

const answers = defineModel<Answers>({ required: true });
const isReady = defineModel<boolean>('isReady');

const { split, keepsBadRows } = answers.value;
split.onError = split.onTruncation = keepsBadRows ? 'redirect' : undefined;

const input = useInput(
  sourcePoint(answers.value),
  () => split.cases.map(({ condition }) => condition),
  'condition',
);
watchEffect(() => {
  const isValid = split.cases.every((each, index) => isUnused(each) || input.checked.value[index]);
  isReady.value = isValid && clashingNames(split).size === 0;
});
</script>

<template>
  <SplitPanes v-model="answers.split" :input />
</template>
