<script setup lang="ts">
import { computed } from 'vue';
import type { Join, JoinedColumn } from '../../../src-shared/flow/components/join.ts';
import { unusedName } from '../../../src-shared/names.ts';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import UiSelect from '../../ui/UiSelect.vue';
import { choicesOf, nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import OptionalText from '../fields/OptionalText.vue';
import RowsField from '../fields/RowsField.vue';
import { useComponentDraft } from '../frame/component-draft.ts';

const listed = defineModel<JoinedColumn[] | undefined>();
const { component, check } = useComponentDraft();

const SIDES = choicesOf({ left: 'Left', right: 'Right' });
const inputs = computed(() => ({ left: check.value?.inputs.at(0), right: check.value?.inputs.at(1) }));

/** The columns of both inputs, each under a name of its own. */
const everyColumn = computed(() => {
  const { left = [], right = [] } = inputs.value;
  const leftNames = left.map(({ name }) => name);
  return [
    ...leftNames.map((column): JoinedColumn => ({ input: 'left', column })),
    ...right.map(({ name: column }): JoinedColumn => {
      const isFree = unusedName(leftNames, column) === column;
      return { input: 'right', column, as: isFree ? undefined : `${column}_right` };
    }),
  ];
});

/** Where every row has a left half, the right half of a key of one name only repeats it. */
function isRepeatedKey({ input, column }: JoinedColumn): boolean {
  const { kind, keys = [] } = component as Join;
  const isTwin = keys.some(
    ({ left, right }) => right === column && left.toLowerCase() === right.toLowerCase(),
  );
  return input === 'right' && isTwin && kind !== 'right' && kind !== 'full';
}

function newColumn(): JoinedColumn {
  const isListed = ({ input, column }: JoinedColumn): boolean =>
    !!listed.value?.some((each) => each.input === input && each.column === column);
  return everyColumn.value.find((each) => !isListed(each)) ?? { input: 'left', column: '' };
}
</script>

<template>
  <p class="muted">
    By default the output has every column: a key of one name once, and other twins with _right added.
  </p>
  <UiCheckbox
    :model-value="!!listed"
    label="Choose the output columns"
    @update:model-value="listed = $event ? everyColumn.filter((each) => !isRepeatedKey(each)) : undefined"
  />
  <RowsField
    v-if="listed"
    v-slot="{ row, number, set }"
    v-model="listed"
    noun="column"
    :headings="['Input:96px', 'Column', 'Output name']"
    :create="newColumn"
    ordered
  >
    <td>
      <UiSelect
        :model-value="row.input"
        :options="SIDES"
        :aria-label="`Input of column ${number}`"
        @update:model-value="(input = 'left') => set({ input, column: nextColumn(inputs[input], []) })"
      />
    </td>
    <td>
      <ColumnSelect v-model="row.column" :columns="inputs[row.input]" :aria-label="`Column ${number}`" />
    </td>
    <td>
      <OptionalText v-model="row.as" :placeholder="row.column" :aria-label="`Name of column ${number}`" />
    </td>
  </RowsField>
</template>
