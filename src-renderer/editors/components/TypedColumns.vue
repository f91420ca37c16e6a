<script setup lang="ts">
import type { TypedColumns } from '../../../src-shared/flow/fields.ts';
import { unusedName } from '../../../src-shared/names.ts';
import UiTextField from '../../ui/UiTextField.vue';
import UiTypeField from '../../ui/UiTypeField.vue';
import RowsField from '../fields/RowsField.vue';

const columns = defineModel<TypedColumns>({ required: true });

function newColumn(): TypedColumns[number] {
  return {
    name: unusedName(
      columns.value.map(({ name }) => name),
      'Column',
    ),
    type: 'DT_WSTR',
  };
}
</script>

<template>
  <RowsField
    v-slot="{ row, number }"
    v-model="columns"
    noun="column"
    :headings="['Name:35%', 'Type']"
    :create="newColumn"
    ordered
  >
    <td><UiTextField v-model="row.name" :aria-label="`Name of column ${number}`" /></td>
    <td><UiTypeField v-model="row.type" :label="`Type of column ${number}`" /></td>
  </RowsField>
</template>
