<script setup lang="ts">
import { computed } from 'vue';
import type { Found, FoundRows } from '../../src-shared/flow/components/definition.ts';
import type { Connection, FlatFileSettings } from '../../src-shared/flow/connections.ts';
import type { TypedColumns } from '../../src-shared/flow/fields.ts';
import { indexOfName } from '../../src-shared/names.ts';
import UiButton from '../ui/UiButton.vue';
import UiFormRow from '../ui/UiFormRow.vue';
import UiTextField from '../ui/UiTextField.vue';
import { editable, unlessEmpty, withKey } from './fields/editable.ts';
import FlagField from './fields/FlagField.vue';
import ListField from './fields/ListField.vue';
import TypesTable from './fields/TypesTable.vue';

/** The names and types of a text file's or workbook's columns. `found` is from the check of a source that reads it. */
const { found } = defineProps<{ found?: Found }>();
const connection = defineModel<Connection>({ required: true });
const settings = editable(connection) as FlatFileSettings;

const foundNames = computed(() => (found as FoundRows | undefined)?.columns.map(({ name }) => name));
const isRenamable = computed(() => connection.value.type === 'flatFile');
const fixed = computed(() => Object.entries(settings.types ?? {}).map(([name, type]) => ({ name, type })));

function withTypes(columns: TypedColumns = []): Connection {
  return withKey(
    connection.value,
    'types',
    unlessEmpty(Object.fromEntries(columns.map(({ name, type }) => [name, type]))),
  );
}

/** A column's type follows it to its new name. */
function rename(index: number, typed = ''): void {
  const names = settings.columnNames ?? foundNames.value ?? [];
  const name = typed.trim();
  if (name === '' || name === '__proto__') return;
  const types = fixed.value.map((each) =>
    indexOfName(names, each.name) === index ? { ...each, name } : each,
  );
  connection.value = withKey(withTypes(types), 'columnNames', names.with(index, name));
}
</script>

<template>
  <div class="column-types">
    <FlagField v-model="settings.inferTypes" by-default label="Detect numbers, dates and Booleans" />
    <TypesTable :model-value="fixed" :found @update:model-value="connection = withTypes($event)">
      <template v-if="isRenamable" #default="{ column, index }">
        <UiTextField
          :model-value="settings.columnNames?.[index] ?? column"
          :model-modifiers="{ lazy: true }"
          :aria-label="`Name of column ${index + 1}`"
          @update:model-value="rename(index, $event)"
        />
      </template>
    </TypesTable>
    <UiFormRow
      v-if="isRenamable && !foundNames"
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
    <FlagField
      v-if="settings.columnNames || settings.restInLastColumn"
      v-model="settings.restInLastColumn"
      label="The last column takes the rest of a long row"
    />
  </div>
</template>

<style scoped>
.column-types {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
}
</style>
