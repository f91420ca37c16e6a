<script setup lang="ts">
import { computed, watch } from 'vue';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { LookedUpColumn, Lookup } from '../../../src-shared/flow/components/lookup.ts';
import { unusedName } from '../../../src-shared/names.ts';
import ColumnTypes from '../ColumnTypes.vue';
import ConnectionField from '../connections/ConnectionField.vue';
import { useConnection } from '../connections/use-connection.ts';
import ConnectionSettings from '../ConnectionSettings.vue';
import { nextColumn } from '../fields/choice.ts';
import ChoiceList from '../fields/ChoiceList.vue';
import ColumnSelect from '../fields/ColumnSelect.vue';
import { unlessEmpty } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import OptionalText from '../fields/OptionalText.vue';
import RowsField from '../fields/RowsField.vue';
import TypesTable from '../fields/TypesTable.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import ErrorsPage from './ErrorsPage.vue';
import KeyPairs from './KeyPairs.vue';
import SqliteRows from './SqliteRows.vue';

const props = defineProps<ComponentEditorProps>();
const { component, check, input, draft, connectionTypes } = draftComponent<Lookup>(props);
const connection = useConnection(() => component.connection, draft);

const NO_MATCH = [
  {
    value: 'auto',
    label: 'By path',
    description: 'To No Match if that output is connected; otherwise the run fails.',
  },
  { value: 'noMatch', label: 'No Match', description: 'The row goes to the No Match output.' },
  { value: 'ignore', label: 'Keep', description: 'The row goes to Match, with NULL in the copied columns.' },
  { value: 'redirect', label: 'Redirect', description: 'The row goes to the error output.' },
  { value: 'fail', label: 'Fail', description: 'The run stops, and nothing is written.' },
] as const;

const reference = computed(() => (check.value?.found as FoundRows | undefined)?.columns);
const sides = computed(() => [
  { key: 'column' as const, title: 'Input column', columns: input.value },
  { key: 'reference' as const, title: 'Reference column', columns: reference.value },
]);
const copies = computed({
  get: () => component.columns ?? [],
  set: (next) => (component.columns = unlessEmpty(next)),
});

watch(
  () => connection.value?.type === 'flatFile',
  (isFile) => {
    if (isFile)
      component.table =
        component.query =
        component.parameters =
        component.referenceColumns =
        component.expressions =
          undefined;
  },
);

function newCopy(): LookedUpColumn {
  const name = nextColumn(
    reference.value,
    [...component.keys, ...copies.value].map((each) => each.reference),
  );
  const as = unusedName(input.value?.map((column) => column.name) ?? [], name, '_');
  return as === name ? { reference: name } : { reference: name, as };
}
</script>

<template>
  <ComponentFrame>
    <template #Reference>
      <ConnectionField v-model="component.connection" :types="connectionTypes" />
      <SqliteRows v-if="connection?.type === 'sqlite'" />
      <template v-else-if="connection">
        <h3>Format</h3>
        <ConnectionSettings :key="component.connection" v-model="connection" :found="check?.found" />
      </template>
    </template>
    <template #Types>
      <TypesTable
        v-if="connection?.type === 'sqlite'"
        v-model="component.referenceColumns"
        :found="check?.found"
      />
      <ColumnTypes v-else-if="connection" v-model="connection" :found="check?.found" />
      <p v-else class="muted">Choose a reference first.</p>
    </template>
    <template #Matching>
      <h3>Columns that must be equal</h3>
      <KeyPairs v-model="component.keys" v-model:match-nulls="component.matchNulls" :sides />
      <ChoiceList
        :model-value="component.onNoMatch ?? 'auto'"
        label="With no match"
        :choices="NO_MATCH"
        @update:model-value="component.onNoMatch = $event === 'auto' ? undefined : $event"
      />
    </template>
    <template #Columns>
      <p class="muted">The columns that a matched row gains from the reference.</p>
      <RowsField
        v-slot="{ row, number, set }"
        v-model="copies"
        noun="column"
        :headings="['Reference column', 'Output column', 'Replace:64px']"
        :create="newCopy"
        ordered
      >
        <td>
          <ColumnSelect
            v-model="row.reference"
            :columns="reference"
            :aria-label="`Reference column ${number}`"
          />
        </td>
        <td>
          <ColumnSelect
            v-if="row.replace"
            :model-value="row.as ?? row.reference"
            :columns="input"
            :aria-label="`Output column ${number}`"
            @update:model-value="row.as = $event"
          />
          <OptionalText
            v-else
            v-model="row.as"
            :placeholder="row.reference"
            :aria-label="`Output column ${number}`"
          />
        </td>
        <td>
          <FlagField
            :model-value="row.replace"
            hide-label
            :label="`Column ${number} replaces an input column`"
            @update:model-value="set({ reference: row.reference, replace: $event })"
          />
        </td>
      </RowsField>
    </template>
    <template #Errors>
      <ErrorsPage
        errors="An error is a key that does not fit its column's type."
        ignored="The key counts as NULL, and the row is counted."
      />
    </template>
  </ComponentFrame>
</template>
