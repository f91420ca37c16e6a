<script setup lang="ts">
import type { Dispositions } from '../../../src-shared/flow/fields.ts';
import UiSelect from '../../ui/UiSelect.vue';
import FieldTable from '../fields/FieldTable.vue';
import { dispositionChoices } from './dispositions.ts';

/** Each column follows its component unless it says otherwise. */
defineProps<{ columns: readonly (Dispositions & { name: string })[] }>();
const emit = defineEmits<{ change: [index: number, fault: keyof Dispositions, disposition: unknown] }>();

const FAULTS = { onError: 'On an error', onTruncation: 'On a truncation' };
const options = [{ value: undefined, label: 'As above' }, ...dispositionChoices('')];
</script>

<template>
  <h3 v-if="columns.length > 0">For one column</h3>
  <FieldTable
    v-slot="{ row, index }"
    label="Errors by column"
    :headings="['Column', ...Object.values(FAULTS)]"
    :rows="columns"
  >
    <td class="truncate">{{ row.name }}</td>
    <td v-for="(title, fault) in FAULTS" :key="fault">
      <UiSelect
        :model-value="row[fault]"
        :options
        :aria-label="`${title} in ${row.name}`"
        @update:model-value="emit('change', index, fault, $event)"
      />
    </td>
  </FieldTable>
</template>
