<script
  setup
  lang="ts"
  generic="Statement extends Pick<ExecuteSqlTask, 'connection' | 'sql' | 'parameters' | 'expressions'>"
>
import type { Column } from '../../../src-shared/data/batch.ts';
import type { ExecuteSqlTask } from '../../../src-shared/flow/tasks.ts';
import ConnectionField from '../connections/ConnectionField.vue';
import { useContents } from '../connections/use-connection.ts';
import ComputedRow from './ComputedRow.vue';
import { editable } from './editable.ts';
import UiSqlField from '../../ui/UiSqlField.vue';
import SqlParameters from './SqlParameters.vue';

/** SQL that writes, with its database and parameters. These may read `columns`. */
defineProps<{ columns?: readonly Column[]; example: string }>();
const model = defineModel<Statement>({ required: true });
const statement: Pick<ExecuteSqlTask, 'connection' | 'sql' | 'parameters' | 'expressions'> = editable(model);
const tables = useContents(() => statement.connection, 'sqlite');
</script>

<template>
  <ConnectionField v-model="statement.connection" :types="['sqlite']" may-create />
  <ComputedRow
    v-model:expressions="statement.expressions"
    label="SQL"
    setting="sql"
    :plain="statement.sql"
    stacked
  >
    <UiSqlField v-model="statement.sql" label="SQL" :tables :placeholder="example" />
  </ComputedRow>
  <SqlParameters v-model="statement.parameters" :columns />
</template>
