<script setup lang="ts">
import { computed } from 'vue';
import type { ExcelDestination } from '../../../src-shared/flow/components/excel-destination.ts';
import type { FoundSheet } from '../../../src-shared/flow/components/file-destination-plan.ts';
import type { FlatFileDestination } from '../../../src-shared/flow/components/flat-file-destination.ts';
import ConnectionField from '../connections/ConnectionField.vue';
import { useConnection, useContents } from '../connections/use-connection.ts';
import ConnectionSettings from '../ConnectionSettings.vue';
import ChoiceList from '../fields/ChoiceList.vue';
import ComputedRow from '../fields/ComputedRow.vue';
import { withKey } from '../fields/editable.ts';
import FlagField from '../fields/FlagField.vue';
import SuggestField from '../fields/SuggestField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import MappingsPage from './MappingsPage.vue';
import { fileWriteModes } from './write-modes.ts';

const props = defineProps<ComponentEditorProps>();
const { component, check, draft, connectionTypes } = draftComponent<FlatFileDestination | ExcelDestination>(
  props,
);
const connection = useConnection(() => component.connection, draft);
const sheets = useContents(() => component.connection, 'excel', draft);
const modes = fileWriteModes(component.type === 'excelDestination' ? 'sheet' : 'file');
const header = computed(() =>
  (check.value?.found as FoundSheet | undefined)?.header?.map((name) => ({ name })),
);
</script>

<template>
  <ComponentFrame>
    <template #File>
      <ConnectionField v-model="component.connection" :types="connectionTypes" may-create />
      <ComputedRow
        v-if="component.type === 'excelDestination'"
        v-model:expressions="component.expressions"
        label="Sheet"
        setting="sheet"
        :plain="component.sheet"
      >
        <SuggestField
          v-model="component.sheet"
          :suggestions="sheets?.map(({ name }) => name) ?? []"
          placeholder="Pick one, or type a new name"
        />
      </ComputedRow>
      <FlagField
        v-if="connection?.type === 'excel'"
        :model-value="connection.header"
        class="flag"
        by-default
        label="The first row holds the column names"
        @update:model-value="connection = withKey(connection, 'header', $event)"
      />
      <ChoiceList
        :model-value="component.writeMode ?? 'create'"
        label="Write mode"
        :choices="modes"
        @update:model-value="component.writeMode = $event"
      />
    </template>
    <template #Mappings><MappingsPage :existing="header" /></template>
    <template v-if="component.type === 'flatFileDestination'" #Format>
      <template v-if="connection">
        <p class="muted">
          By default a new file is comma-separated UTF-8 with a header, and appended rows follow the format
          that the file has.
        </p>
        <ConnectionSettings :key="component.connection" v-model="connection" use="write" />
      </template>
      <p v-else class="muted">Choose a file first.</p>
    </template>
  </ComponentFrame>
</template>
