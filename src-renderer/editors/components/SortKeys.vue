<script setup lang="ts">
import type { SortKey } from '../../../src-shared/flow/components/keys.ts';
import UiSelect from '../../ui/UiSelect.vue';
import { nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import RowsField from '../fields/RowsField.vue';
import TextOptionCells from './TextOptionCells.vue';

const { columns } = defineProps<{ columns: readonly { name: string }[] | undefined }>();
const keys = defineModel<SortKey[]>({ required: true });

const ORDERS = [
  { value: undefined, label: 'Ascending' },
  { value: true, label: 'Descending' },
];

function newKey(): SortKey {
  return {
    column: nextColumn(
      columns,
      keys.value.map(({ column }) => column),
    ),
  };
}
</script>

<template>
  <RowsField
    v-slot="{ row, number }"
    v-model="keys"
    noun="key"
    :headings="['Column', 'Order:124px', 'Ignore case:84px', 'Ignore accents:100px']"
    :create="newKey"
    ordered
  >
    <td><ColumnSelect v-model="row.column" :columns :aria-label="`Column of key ${number}`" /></td>
    <td>
      <UiSelect
        :model-value="row.descending || undefined"
        :options="ORDERS"
        :aria-label="`Order of key ${number}`"
        @update:model-value="row.descending = $event"
      />
    </td>
    <TextOptionCells
      v-model:ignore-case="row.ignoreCase"
      v-model:ignore-diacritics="row.ignoreDiacritics"
      :column="row.column"
    />
  </RowsField>
</template>
