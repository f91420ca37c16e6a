<script setup lang="ts">
import type { RowCount } from '../../../src-shared/flow/components/row-count.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import VariableField from '../fields/VariableField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';

const props = defineProps<ComponentEditorProps>();
const { component } = draftComponent<RowCount>(props);
</script>

<template>
  <ComponentFrame>
    <template #Count>
      <UiFormRow
        label="Variable"
        hint="It gets the count when the data flow ends, so later tasks can read it."
      >
        <VariableField v-model="component.variable" label="Variable" type="DT_I8" />
      </UiFormRow>
    </template>
  </ComponentFrame>
</template>
