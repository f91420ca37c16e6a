<script setup lang="ts">
import { computed } from 'vue';
import { formatType } from '../../src-shared/data/types.ts';
import type { Found, FoundRows } from '../../src-shared/flow/components/definition.ts';
import type { Connection, FlatFileSettings } from '../../src-shared/flow/connections.ts';
import { indexOfName } from '../../src-shared/names.ts';
import UiButton from '../ui/UiButton.vue';
import UiFormRow from '../ui/UiFormRow.vue';
import UiTextField from '../ui/UiTextField.vue';
import UiTypeField from '../ui/UiTypeField.vue';
import { inEditorWords } from './editor-wording.ts';
import { editable, unlessEmpty, withKey } from './fields/editable.ts';
import FieldTable from './fields/FieldTable.vue';
import FlagField from './fields/FlagField.vue';
import ListField from './fields/ListField.vue';

/** The names and types of a text file's or workbook's columns. `found` is from the check of a source that reads it. */
const { found } = defineProps<{ found?: Found }>();
const connection = defineModel<Connection>({ required: true });
const settings = editable(connection) as FlatFileSettings;

interface Row {
  readonly name: string;
  /** Its entry in `types`, which may be in another letter case. */
  readonly key?: string;
  readonly detected?: string;
  readonly whyText?: string;
}

const columns = computed(() => (found as FoundRows | undefined)?.columns);
const isRenamable = computed(() => connection.value.type === 'flatFile');

/** A file that cannot be read still shows the types that are set, since one of them may be the cause. */
const rows = computed((): Row[] => {
  const keys = Object.keys(settings.types ?? {});
  if (!columns.value) return keys.map((key) => ({ name: key, key }));
  const names = columns.value.map(({ name }) => name);
  const keyAt = new Map(keys.map((key) => [indexOfName(names, key), key]));
  return columns.value.map(({ name, type, whyText }, index) => ({
    name,
    key: keyAt.get(index),
    detected: formatType(type),
    whyText,
  }));
});

function setType({ name, key = name }: Row, type?: string): void {
  settings.types = unlessEmpty(withKey(settings.types, key, type));
}

/** A column's type follows it to its new name. */
function rename(index: number, name = ''): void {
  const { key } = rows.value[index];
  const columnNames = (settings.columnNames ?? rows.value.map((row) => row.name)).with(
    index,
    name.trim() || rows.value[index].name,
  );
  const types = Object.entries(settings.types ?? {}).map(([each, type]) => [
    each === key ? columnNames[index] : each,
    type,
  ]);
  connection.value = withKey(
    withKey(connection.value, 'columnNames', columnNames),
    'types',
    unlessEmpty(Object.fromEntries(types)),
  );
}
</script>

<template>
  <div class="column-types">
    <FlagField v-model="settings.inferTypes" by-default label="Detect numbers, dates and Booleans" />
    <FieldTable v-slot="{ row, index }" label="Columns" :headings="['Column:38%', 'Type']" :rows>
      <td>
        <UiTextField
          v-if="isRenamable && columns"
          :model-value="settings.columnNames?.[index] ?? row.name"
          :model-modifiers="{ lazy: true }"
          :aria-label="`Name of column ${index + 1}`"
          @update:model-value="rename(index, $event)"
        />
        <p v-else class="name truncate">{{ row.name }}</p>
      </td>
      <td>
        <UiTypeField
          v-if="row.name !== '__proto__'"
          :model-value="row.key && settings.types?.[row.key]"
          :label="`Type of ${row.name}`"
          :unset="row.key === undefined ? `${row.detected} (detected)` : 'Detect'"
          @update:model-value="setType(row, $event)"
        />
        <p v-else class="name muted">{{ row.detected }}. Rename the column to set its type.</p>
        <p v-if="row.whyText" class="why muted selectable">{{ inEditorWords(row.whyText) }}</p>
      </td>
    </FieldTable>
    <UiFormRow
      v-if="isRenamable && !columns"
      label="Column names"
      hint="By position, in place of the file's own."
    >
      <ListField
        :model-value="settings.columnNames ?? []"
        placeholder="As the first row has them"
        @update:model-value="settings.columnNames = unlessEmpty($event)"
      />
    </UiFormRow>
    <div v-else-if="settings.columnNames">
      <UiButton small @click="settings.columnNames = undefined">Use the file’s own names</UiButton>
    </div>
  </div>
</template>

<style scoped>
.column-types {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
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
