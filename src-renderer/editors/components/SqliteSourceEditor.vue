<script setup lang="ts">
import { formatType } from '../../../src-shared/data/types.ts';
import type { SqliteSource } from '../../../src-shared/flow/components/sqlite-source.ts';
import ConnectionField from '../connections/ConnectionField.vue';
import FieldTable from '../fields/FieldTable.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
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
        A column takes its type from the database, or from its values where none is declared. A Data
        Conversion changes it.
      </p>
      <FieldTable
        v-slot="{ row }"
        label="Columns"
        :headings="['Column:30%', 'Declared as:25%', 'Type']"
        :rows="check?.outputs?.[0].columns ?? []"
      >
        <td class="truncate selectable">{{ row.name }}</td>
        <td class="truncate mono muted">{{ row.declaredType }}</td>
        <td>
          <code>{{ formatType(row.type) }}</code>
          <p class="muted selectable">{{ row.whyText }}</p>
        </td>
      </FieldTable>
    </template>
  </ComponentFrame>
</template>
