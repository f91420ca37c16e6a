<script setup lang="ts">
import { computed } from 'vue';
import { isNumeric } from '../../../src-shared/data/types.ts';
import {
  type Aggregate,
  aggregatedName,
  type Aggregation,
  type Grouping,
  groupingsOf,
  OPERATION_TITLES,
} from '../../../src-shared/flow/components/aggregate.ts';
import UiSelect from '../../ui/UiSelect.vue';
import { choicesOf, nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import OptionalText from '../fields/OptionalText.vue';
import RowsField from '../fields/RowsField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import TextOptionCells from './TextOptionCells.vue';

const props = defineProps<ComponentEditorProps>();
const { component, input } = draftComponent<Aggregate>(props);

const groupings = computed({
  get: () => groupingsOf(component),
  set: (next) =>
    (component.groupBy = next.map((each) => (Object.keys(each).length === 1 ? each.column : each))),
});
const aggregates = computed({
  get: () => component.aggregates ?? [],
  set: (next) => (component.aggregates = next),
});
const used = computed(() => [...groupings.value, ...aggregates.value].map(({ column }) => column));

function newGrouping(): Grouping {
  return { column: nextColumn(input.value, used.value) };
}

/** A count of rows first, then the sum of each number. */
function newAggregation(): Aggregation {
  const number = input.value?.find(({ name, type }) => isNumeric(type) && !used.value.includes(name));
  return number && aggregates.value.length > 0
    ? { operation: 'sum', column: number.name }
    : { operation: 'count' };
}
</script>

<template>
  <ComponentFrame>
    <template #Aggregation>
      <h3>Group by</h3>
      <p v-if="groupings.length === 0" class="muted">With no column here, all rows make one group.</p>
      <RowsField
        v-slot="{ row, number }"
        v-model="groupings"
        noun="group column"
        :headings="['Column', 'Output name', 'Ignore case:84px', 'Ignore accents:100px']"
        :create="newGrouping"
        ordered
      >
        <td><ColumnSelect v-model="row.column" :columns="input" :aria-label="`Group column ${number}`" /></td>
        <td>
          <OptionalText
            v-model="row.as"
            :placeholder="row.column"
            :aria-label="`Name of group column ${number}`"
          />
        </td>
        <TextOptionCells
          v-model:ignore-case="row.ignoreCase"
          v-model:ignore-diacritics="row.ignoreDiacritics"
          :column="row.column"
        />
      </RowsField>
      <h3>For each group</h3>
      <RowsField
        v-slot="{ row, number }"
        v-model="aggregates"
        noun="aggregate"
        :headings="['Operation:140px', 'Column', 'Output name']"
        :create="newAggregation"
        ordered
      >
        <td>
          <UiSelect
            v-model="row.operation"
            :options="choicesOf(OPERATION_TITLES)"
            :aria-label="`Operation ${number}`"
          />
        </td>
        <td>
          <ColumnSelect
            v-model="row.column"
            :columns="input"
            :unset="row.operation === 'count' ? 'All rows' : 'Choose a column'"
            :aria-label="`Column of aggregate ${number}`"
          />
        </td>
        <td>
          <OptionalText
            v-model="row.as"
            :placeholder="aggregatedName(row)"
            :aria-label="`Name of aggregate ${number}`"
          />
        </td>
      </RowsField>
    </template>
  </ComponentFrame>
</template>
