<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { ExcelSource } from '../../../src-shared/flow/components/excel-source.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { FlatFileSource } from '../../../src-shared/flow/components/flat-file-source.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSegmented from '../../ui/UiSegmented.vue';
import UiSelect from '../../ui/UiSelect.vue';
import ColumnTypes from '../ColumnTypes.vue';
import ConnectionField from '../connections/ConnectionField.vue';
import { useConnection, useContents } from '../connections/use-connection.ts';
import ConnectionSettings from '../ConnectionSettings.vue';
import { nameChoices } from '../fields/choice.ts';
import ComputedRow from '../fields/ComputedRow.vue';
import TypesTable from '../fields/TypesTable.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import SourceErrorsPage from './SourceErrorsPage.vue';

const props = defineProps<ComponentEditorProps>();
const { component, check, draft, connectionTypes } = draftComponent<FlatFileSource | ExcelSource>(props);
const connection = useConnection(() => component.connection, draft);
const contents = useContents(() => component.connection, 'excel', draft);

const sheets = computed(() => {
  const { sheet } = component as ExcelSource;
  const read = (check.value?.found as FoundRows | undefined)?.tables?.at(0);
  return [
    { value: undefined, label: sheet === undefined && read !== undefined ? `${read} (detected)` : 'Detect' },
    ...nameChoices(
      contents.value?.map(({ name }) => name),
      sheet,
      '',
    ),
  ];
});

/** The sheets of one workbook seldom share their columns, so types go on the source unless the connection has some. */
const TYPE_SCOPES = [
  { value: true, label: 'This source' },
  { value: false, label: 'The whole connection' },
];
const isForSheet = shallowRef(connection.value?.type !== 'excel' || !connection.value.types);
</script>

<template>
  <ComponentFrame>
    <template #File>
      <ConnectionField v-model="component.connection" :types="connectionTypes" />
      <template v-if="connection">
        <ComputedRow
          v-if="component.type === 'excelSource'"
          v-model:expressions="component.expressions"
          label="Sheet"
          setting="sheet"
          :plain="component.sheet"
        >
          <UiSelect v-model="component.sheet" :options="sheets" />
        </ComputedRow>
        <h3>Format</h3>
        <ConnectionSettings :key="component.connection" v-model="connection" :found="check?.found" />
      </template>
    </template>
    <template #Columns>
      <UiFormRow v-if="connection && component.type === 'excelSource'" label="Set types for">
        <UiSegmented v-model="isForSheet" :options="TYPE_SCOPES" />
      </UiFormRow>
      <TypesTable
        v-if="connection && isForSheet && component.type === 'excelSource'"
        v-model="component.columns"
        :found="check?.found"
      />
      <ColumnTypes v-else-if="connection" v-model="connection" :found="check?.found" />
      <p v-else class="muted">Choose a file first.</p>
    </template>
    <template #Errors>
      <SourceErrorsPage
        errors="An error is a malformed row, or a value that does not fit its column's type."
      />
    </template>
  </ComponentFrame>
</template>
