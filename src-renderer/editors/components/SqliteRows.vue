<script setup lang="ts">
import { computed } from 'vue';
import type { SqliteSource } from '../../../src-shared/flow/components/sqlite-source.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiSelect from '../../ui/UiSelect.vue';
import { useContents } from '../connections/use-connection.ts';
import { nameChoices } from '../fields/choice.ts';
import ComputedRow from '../fields/ComputedRow.vue';
import UiSqlField from '../../ui/UiSqlField.vue';
import SqlParameters from '../fields/SqlParameters.vue';
import { useComponentDraft } from '../frame/component-draft.ts';

type Rows = Pick<SqliteSource, 'table' | 'query' | 'parameters' | 'expressions'>;

const MODES = [
  { value: false, label: 'Table or view' },
  { value: true, label: 'Query' },
];
const LIST_ROWS = 12;

const source = useComponentDraft().component as SqliteSource;
const contents = useContents(() => source.connection, 'sqlite');
const isQuery = computed(() => (source.query ?? source.expressions?.query) !== undefined);

const options = computed(() => {
  const views = new Set(contents.value?.filter(({ isView }) => isView).map(({ name }) => name));
  const choices = nameChoices(
    contents.value?.map(({ name }) => name),
    source.table || undefined,
    '',
  );
  return choices.map((choice) =>
    views.has(choice.value) ? { ...choice, label: `${choice.label} (view)` } : choice,
  );
});

/** What the other mode held, for a user who goes back to it. */
let setAside: Rows | undefined;

function setMode(toQuery?: boolean): void {
  const { table, query, parameters, expressions } = source;
  const fresh = toQuery ? { query: table ? `SELECT * FROM "${table.replaceAll('"', '""')}"` : '' } : {};
  const blank = { table: undefined, query: undefined, parameters: undefined, expressions: undefined };
  Object.assign(source, blank, setAside ?? fresh);
  setAside = { table, query, parameters, expressions };
}
</script>

<template>
  <UiFormRow label="Read from">
    <UiSegmented :model-value="isQuery" :options="MODES" @update:model-value="setMode" />
  </UiFormRow>
  <template v-if="isQuery">
    <ComputedRow
      v-model:expressions="source.expressions"
      label="Query"
      setting="query"
      :plain="source.query"
      stacked
    >
      <UiSqlField
        :model-value="source.query ?? ''"
        label="Query"
        :tables="contents"
        @update:model-value="source.query = $event"
      />
    </ComputedRow>
    <SqlParameters v-model="source.parameters" />
  </template>
  <ComputedRow
    v-else
    v-model:expressions="source.expressions"
    label="Table"
    setting="table"
    :plain="source.table"
    :hint="contents?.length === 0 ? 'The database has no tables.' : undefined"
  >
    <UiSelect v-model="source.table" :options :size="Math.min(LIST_ROWS, Math.max(options.length, 3))" />
  </ComputedRow>
</template>

<style scoped>
select[size] {
  height: auto;
  padding: 3px;
  overflow: auto;
  background-image: none;
}
select :deep(option) {
  padding: 4px 6px;
  border-radius: 4px;
}
select :deep(option:checked) {
  background: linear-gradient(var(--accent-soft) 0 0);
  -webkit-text-fill-color: var(--text);
}
</style>
