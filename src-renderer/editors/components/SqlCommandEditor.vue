<script setup lang="ts">
import type { SqlCommand } from '../../../src-shared/flow/components/sql-command.ts';
import StatementFields from '../fields/StatementFields.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import ErrorsPage from './ErrorsPage.vue';

const props = defineProps<ComponentEditorProps>();
const { current, input } = draftComponent<SqlCommand>(props);
</script>

<template>
  <ComponentFrame>
    <template #Statement>
      <StatementFields
        v-model="current"
        :columns="input"
        example="UPDATE customers SET city = ? WHERE id = ?"
      />
    </template>
    <template #Errors>
      <ErrorsPage
        errors="An error is a row for which a parameter or the statement fails."
        ignored="The row goes on, and is counted."
      />
    </template>
  </ComponentFrame>
</template>
