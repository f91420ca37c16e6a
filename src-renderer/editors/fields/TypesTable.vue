<script setup lang="ts">
import { computed } from 'vue';
import { formatType } from '../../../src-shared/data/types.ts';
import type { Found, FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { TypedColumns } from '../../../src-shared/flow/fields.ts';
import { indexOfName } from '../../../src-shared/names.ts';
import UiTypeField from '../../ui/UiTypeField.vue';
import { noteOnText } from '../editor-wording.ts';
import { unlessEmpty } from './editable.ts';
import FieldTable from './FieldTable.vue';

/** The columns that were `found`, each with the type that was detected or the one that the model fixes. */
const { found } = defineProps<{ found?: Found }>();
/** The slot may replace the name of a column that was found. */
defineSlots<{ default?(props: { column: string; index: number }): unknown }>();
const fixed = defineModel<TypedColumns | undefined>();

interface Row {
  readonly name: string;
  readonly own?: TypedColumns[number];
  readonly detected?: string;
  readonly note?: string;
}

/** A type for a column that is not found keeps its row, since it may be what is wrong. */
const rows = computed((): Row[] => {
  const columns = (found as FoundRows | undefined)?.columns ?? [];
  const names = columns.map(({ name }) => name);
  const byIndex = Map.groupBy(fixed.value ?? [], ({ name }) => indexOfName(names, name));
  return [
    ...columns.map(({ name, type, whyText }, index) => ({
      name,
      own: byIndex.get(index)?.at(0),
      detected: formatType(type),
      note: noteOnText(whyText),
    })),
    ...(byIndex.get(-1) ?? []).map((own) => ({ name: own.name, own })),
  ];
});

function setType({ name, own }: Row, type?: string): void {
  const list = fixed.value ?? [];
  const entries = type === undefined ? [] : [{ name: own?.name ?? name, type }];
  fixed.value = unlessEmpty(list.toSpliced(own ? list.indexOf(own) : list.length, 1, ...entries));
}
</script>

<template>
  <FieldTable v-slot="{ row, index }" label="Columns" :headings="['Column:38%', 'Type']" :rows>
    <td>
      <slot v-if="row.detected && $slots.default" :column="row.name" :index />
      <p v-else class="name truncate selectable">{{ row.name }}</p>
    </td>
    <td>
      <UiTypeField
        v-if="row.name !== '__proto__'"
        :model-value="row.own?.type"
        :label="`Type of ${row.name}`"
        :unset="row.own ? 'Detect' : `${row.detected} (detected)`"
        @update:model-value="setType(row, $event)"
      />
      <p v-else class="name muted">{{ row.detected }}. Rename the column to set its type.</p>
      <p v-if="row.note && !row.own" class="why muted selectable">{{ row.note }}</p>
    </td>
  </FieldTable>
</template>

<style scoped>
td {
  vertical-align: top;
}
.name {
  line-height: var(--control-height);
}
.why {
  padding: 3px 0 2px 9px;
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
</style>
