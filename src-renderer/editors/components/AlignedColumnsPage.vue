<script setup lang="ts">
import { computed } from 'vue';
import type { AlignedColumn } from '../../../src-shared/flow/components/aligned-columns.ts';
import { inletsOf } from '../../../src-shared/flow/wiring.ts';
import { unusedName } from '../../../src-shared/names.ts';
import { countOf } from '../../../src-shared/wording.ts';
import UiButton from '../../ui/UiButton.vue';
import UiTextField from '../../ui/UiTextField.vue';
import ColumnSelect from '../fields/ColumnSelect.vue';
import RowsField from '../fields/RowsField.vue';
import { useComponentDraft } from '../frame/component-draft.ts';
import { leftOut, spelledOut } from './aligned-rows.ts';

const listed = defineModel<AlignedColumn[] | undefined>();
const { current, check } = useComponentDraft();

const inputs = computed(() =>
  inletsOf(current.value).flatMap((inlet, index) =>
    inlet ? [{ title: inlet.output ?? inlet.component, columns: check.value?.inputs[index] }] : [],
  ),
);
const names = computed(() => inputs.value.map(({ columns }) => columns?.map(({ name }) => name)));
const rows = computed({
  get: () => spelledOut(listed.value, names.value),
  set: (next) => (listed.value = next),
});
const missing = computed(() => leftOut(rows.value, names.value));
const headings = computed(() => [
  'Output column',
  ...inputs.value.map(({ title }, at) => `${at + 1}. ${title}`),
]);

function newColumn(): AlignedColumn {
  return (
    missing.value.at(0) ?? {
      name: unusedName(
        rows.value.map(({ name }) => name),
        'Column',
      ),
      from: inputs.value.map(() => null),
    }
  );
}
</script>

<template>
  <p v-if="inputs.length === 0" class="muted">Connect inputs to line up their columns.</p>
  <template v-else>
    <p class="muted">
      {{
        listed
          ? 'Each output column takes the column that is chosen in each input.'
          : 'The output has the columns of the first input, matched by name in the others. A change here fixes the list.'
      }}
    </p>
    <RowsField
      v-model="rows"
      :style="{ minWidth: `${80 + headings.length * 110}px` }"
      noun="column"
      :headings
      :create="newColumn"
      ordered
    >
      <template #default="{ row, number }">
        <td><UiTextField v-model="row.name" :aria-label="`Output column ${number}`" /></td>
        <td v-for="({ columns }, at) in inputs" :key="at">
          <ColumnSelect
            :model-value="row.from[at] ?? undefined"
            :class="{ muted: row.from[at] === null }"
            :columns
            unset="NULL"
            :aria-label="`${row.name} in input ${at + 1}`"
            @update:model-value="row.from = row.from.with(at, $event ?? null)"
          />
        </td>
      </template>
      <template #actions>
        <UiButton v-if="missing.length > 0" small @click="rows = [...rows, ...missing]"
          >Add {{ countOf(missing.length, 'column') }} left out</UiButton
        >
        <UiButton v-if="listed" small @click="listed = undefined">Match by name</UiButton>
      </template>
    </RowsField>
  </template>
</template>
