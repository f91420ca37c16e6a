<script setup lang="ts">
import { TableProperties } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { isError } from '../../src-shared/flow/problem.ts';
import TableList from '../browser/TableList.vue';
import ColumnTypes from '../editors/ColumnTypes.vue';
import ConnectionSettings from '../editors/ConnectionSettings.vue';
import { inEditorWords } from '../editors/editor-wording.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import RowPreview from '../split-editor/RowPreview.vue';
import { stable } from '../split-editor/stable.ts';
import UiButton from '../ui/UiButton.vue';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiPanes from '../ui/UiPanes.vue';
import UiTabs from '../ui/UiTabs.vue';
import { type Answers, sourcePoint } from './answers.ts';

const answers = defineModel<Answers>({ required: true });
const isReady = defineModel<boolean>('isReady');

const PANES = [
  { name: 'settings', label: 'settings', size: 34, min: 20 },
  { name: 'preview', label: 'preview', min: 30 },
];
const NO_COUNTS = new Map<string, number>();
const TABS = [
  { id: 'format', label: 'Format' },
  { id: 'columns', label: 'Columns' },
];

const { type } = answers.value.file;

const point = stable(() => sourcePoint(answers.value));

const opened = point.value.document;
const contents = useLatest(
  () =>
    type === 'flatFile'
      ? undefined
      : { document: opened, connection: Object.keys(opened.flow.connections)[0] },
  api.editors.contents,
);
const tables = computed(() =>
  (contents.result.value ?? []).map(
    ({ name, isView }) =>
      ({ name, columns: [], kind: type === 'excel' ? 'sheet' : isView ? 'view' : 'table' }) as const,
  ),
);
watchEffect(() => (answers.value.table ??= tables.value.at(0)?.name));
const hasRows = computed(() => type === 'flatFile' || answers.value.table !== undefined);

const check = useLatest(() => (hasRows.value ? point.value.document : undefined), api.design.check);
const found = computed(() => check.result.value?.components.at(0)?.found);
const notes = computed(() => [
  ...(found.value?.notes ?? []),
  ...(answers.value.keepsBadRows ? ['Bad rows are set aside, each with its line and reason.'] : []),
]);
const isUnreadable = computed(() => check.result.value?.problems.some(isError) ?? false);
watchEffect(() => (isReady.value = hasRows.value && !isUnreadable.value));
</script>

<template>
  <UiPanes id="quick-source" direction="horizontal" :panes="PANES">
    <template #settings>
      <TableList
        v-if="tables.length > 0"
        :class="type"
        :tables
        :counts="NO_COUNTS"
        :selected="answers.table"
        @choose="answers.table = $event"
      />
      <UiTabs v-if="type !== 'sqlite'" v-slot="{ tab }" :tabs="TABS" label="Settings">
        <div class="page">
          <ConnectionSettings v-if="tab.id === 'format'" v-model="answers.connection" :found />
          <ColumnTypes v-else v-model="answers.connection" :found />
        </div>
      </UiTabs>
    </template>
    <template #preview>
      <UiNotice v-if="notes.length > 0" class="notes" tone="info" tabindex="0">{{
        inEditorWords(notes.join('\n'))
      }}</UiNotice>
      <RowPreview v-if="hasRows" v-bind="point" title="Preview">
        <UiButton v-if="found && !answers.keepsBadRows" small @click="answers.keepsBadRows = true"
          >Set bad rows aside</UiButton
        >
      </RowPreview>
      <UiNotice v-else-if="contents.error.value" class="notes" tone="danger">{{
        contents.error.value
      }}</UiNotice>
      <UiEmptyState
        v-else-if="contents.result.value"
        :icon="TableProperties"
        title="This file has no tables"
        description="Choose another file to split."
      />
    </template>
  </UiPanes>
</template>

<style scoped>
.table-list.excel {
  flex: none;
  max-height: 30%;
  border-bottom: 1px solid var(--border);
}
.page {
  --label-width: 120px;
  container: narrow-form / inline-size;
  padding: 12px 16px 12px 20px;
}
.notes {
  flex: none;
  max-height: 30%;
  margin: 8px 12px;
  overflow: auto;
}
</style>
