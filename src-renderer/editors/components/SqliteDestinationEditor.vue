<script setup lang="ts">
import { computed } from 'vue';
import { formatType } from '../../../src-shared/data/types.ts';
import type {
  FoundTable,
  SqliteDestination,
} from '../../../src-shared/flow/components/sqlite-destination.ts';
import type { WriteMode } from '../../../src-shared/flow/fields.ts';
import { quotedList } from '../../../src-shared/wording.ts';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import ConnectionField from '../connections/ConnectionField.vue';
import { useContents } from '../connections/use-connection.ts';
import ChoiceList from '../fields/ChoiceList.vue';
import ComputedRow from '../fields/ComputedRow.vue';
import { unlessEmpty } from '../fields/editable.ts';
import SuggestField from '../fields/SuggestField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import ErrorsPage from './ErrorsPage.vue';
import { writtenPairs } from './mapping-pairs.ts';
import MappingsPage from './MappingsPage.vue';
import MissingColumns from './MissingColumns.vue';
import TypedColumns from './TypedColumns.vue';
import { fileWriteModes, UPSERT } from './write-modes.ts';

const props = defineProps<ComponentEditorProps>();
const { component, check, input, draft, connectionTypes } = draftComponent<SqliteDestination>(props);

const contents = useContents(() => component.connection, 'sqlite', draft);
const tables = computed(() => contents.value?.filter(({ isView }) => !isView).map(({ name }) => name) ?? []);
const found = computed((): FoundTable | undefined => check.value?.found);
const table = computed(() => found.value?.table);
const state = computed(() => {
  if (!table.value)
    return found.value ? 'A new table: the run creates it.' : 'Pick a table, or type the name of a new one.';
  return table.value.hasRows ? 'This table exists and has rows.' : 'This table exists and is empty.';
});

const existing = computed(() => table.value?.columns ?? component.columns);
const pairs = computed(() =>
  writtenPairs(
    component,
    input.value ?? [],
    existing.value?.map(({ name }) => name),
  ),
);
const keyChoices = computed(() => new Set([...pairs.value.map(({ to }) => to), ...(component.keys ?? [])]));
const keyHint = computed(() => {
  const key = table.value?.uniqueKeys.find((names) => names.every((name) => keyChoices.value.has(name)));
  return key
    ? `With none ticked, the table's own key: ${quotedList(key)}.`
    : 'The columns that identify a row.';
});

function setMode(mode: WriteMode): void {
  component.writeMode = mode;
  if (mode !== 'upsert') component.keys = undefined;
}

function setKey(name: string, isKey?: boolean): void {
  const others = component.keys?.filter((key) => key !== name) ?? [];
  component.keys = unlessEmpty(isKey ? [...others, name] : others);
}

function defineColumns(isDefined?: boolean): void {
  const types = new Map(input.value?.map(({ name, type }) => [name, formatType(type)]));
  component.columns = isDefined
    ? pairs.value.map(({ column, to }) => ({ name: to, type: types.get(column) ?? 'DT_WSTR' }))
    : undefined;
}
</script>

<template>
  <ComponentFrame>
    <template #Table>
      <ConnectionField v-model="component.connection" :types="connectionTypes" may-create />
      <ComputedRow
        v-model:expressions="component.expressions"
        label="Table"
        setting="table"
        :plain="component.table"
        :hint="state"
      >
        <SuggestField
          v-model="component.table"
          :suggestions="tables"
          :autofocus="component.connection !== ''"
        />
      </ComputedRow>
      <MissingColumns />
      <ChoiceList
        :model-value="component.writeMode ?? 'create'"
        label="Write mode"
        :choices="[...fileWriteModes('table'), UPSERT]"
        @update:model-value="setMode"
      />
      <UiFormRow v-if="component.writeMode === 'upsert'" label="Key" :hint="keyHint">
        <div class="check-boxes" role="group" aria-label="Key">
          <UiCheckbox
            v-for="key in keyChoices"
            :key
            :model-value="component.keys?.includes(key)"
            :label="key"
            @update:model-value="setKey(key, $event)"
          />
        </div>
      </UiFormRow>
    </template>
    <template #Mappings><MappingsPage :existing /></template>
    <template #Definition>
      <p class="muted">
        {{
          table
            ? 'The table exists, and keeps its definition. This applies only where it does not.'
            : 'A new table has the columns that are written, with their types.'
        }}
      </p>
      <UiCheckbox
        :model-value="!!component.columns"
        label="Choose the columns and types of the new table"
        @update:model-value="defineColumns"
      />
      <TypedColumns v-if="component.columns" v-model="component.columns" />
    </template>
    <template #Errors>
      <ErrorsPage
        errors="An error is a row that the table refuses: a duplicate key, a missing value, or a value that its column cannot hold."
        ignored="The row is left out, and counted."
      />
    </template>
  </ComponentFrame>
</template>
