<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Unsupported } from '../../../src-shared/flow/components/unsupported.ts';
import { unusedName } from '../../../src-shared/names.ts';
import UiButton from '../../ui/UiButton.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { unlessEmpty, withKey } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import NotesField from '../fields/NotesField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import TypedColumns from './TypedColumns.vue';

const props = defineProps<ComponentEditorProps>();

/** The name that each output had when the editor opened, so that its paths follow it. */
let formerNames: string[] | undefined;

const { component } = draftComponent<Unsupported>(props, ({ outputs = [] }) => {
  formerNames ??= outputs.map(({ name }) => name);
  return new Map(formerNames.map((former, index) => [former, outputs[index].name]));
});
const outputs = computed({
  get: () => component.outputs ?? [],
  set: (next) => (component.outputs = unlessEmpty(next)),
});

function change(index: number, key: string, value: unknown): void {
  outputs.value = outputs.value.with(index, withKey(outputs.value[index], key, value));
}

function add(): void {
  outputs.value = [
    ...outputs.value,
    {
      name: unusedName(
        outputs.value.map(({ name }) => name),
        'Output',
      ),
      columns: [],
    },
  ];
}

function remove(index: number): void {
  formerNames = formerNames?.toSpliced(index, 1);
  outputs.value = outputs.value.toSpliced(index, 1);
}
</script>

<template>
  <ComponentFrame>
    <template #Placeholder>
      <UiFormRow
        label="Reason"
        hint="It keeps the columns that later components use, so they can be edited until it is replaced."
      >
        <NotesField v-model="component.reason" />
      </UiFormRow>
      <section v-for="(output, index) in outputs" :key="index" :aria-label="`Output ${index + 1}`">
        <UiFormRow :label="`Output ${index + 1}`">
          <UiTextField :model-value="output.name" @update:model-value="change(index, 'name', $event)" />
          <UiIconButton :icon="X" :label="`Remove output ${index + 1}`" @click="remove(index)" />
        </UiFormRow>
        <FlagField
          :model-value="output.passesInput"
          class="flag"
          label="The input's columns come first"
          @update:model-value="change(index, 'passesInput', $event)"
        />
        <TypedColumns :model-value="output.columns" @update:model-value="change(index, 'columns', $event)" />
      </section>
      <div><UiButton small :icon="Plus" @click="add">Add output</UiButton></div>
    </template>
  </ComponentFrame>
</template>

<style scoped>
section {
  display: grid;
  gap: 8px;
  padding: 12px 0 4px;
  border-top: 1px solid var(--border);
}
</style>
