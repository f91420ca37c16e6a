<script setup lang="ts">
import type { SqliteSource } from '../../../src-shared/flow/components/sqlite-source.ts';
import ConnectionField from '../connections/ConnectionField.vue';
import TypesTable from '../fields/TypesTable.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import SourceErrorsPage from './SourceErrorsPage.vue';
import SqliteRows from './SqliteRows.vue';

const props = defineProps<ComponentEditorProps>();
const { component, check, connectionTypes } = draftComponent<SqliteSource>(props);
</script>

<template>
  <ComponentFrame>
    <template #Database>
      <ConnectionField v-model="component.connection" :types="connectionTypes" />
      <SqliteRows v-if="component.connection" />
    </template>
    <template #Columns>
      <p class="muted">
        A column takes its type from the database, or from its values where none is declared.
      </p>
      <TypesTable v-model="component.columns" :found="check?.found" />
    </template>
    <template #Errors>
      <SourceErrorsPage
        v-if="component.columns"
        errors="An error is a value that does not fit a type that is set under Columns."
      />
      <p v-else class="muted">
        Rows are read as they are stored. There can be errors once a type is set under Columns.
      </p>
    </template>
  </ComponentFrame>
</template>
