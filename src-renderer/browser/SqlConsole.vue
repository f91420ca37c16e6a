<script setup lang="ts">
import { Play } from '@lucide/vue';
import { useSessionStorage } from '@vueuse/core';
import { computed, shallowRef } from 'vue';
import type { Source, TableOutline } from '../../src-shared/ipc/subjects/browse.ts';

import { countOf } from '../../src-shared/wording.ts';
import { api, bridge } from '../ipc/api.ts';
import { formatDuration } from '../results/pace.ts';
import { useRun } from '../stores/run.ts';
import UiButton from '../ui/UiButton.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiPanes from '../ui/UiPanes.vue';
import UiSqlField from '../ui/UiSqlField.vue';
import ListingView from './ListingView.vue';
import { useListing } from './use-listing.ts';

const props = defineProps<{ source: Source; tables: readonly TableOutline[] }>();
const emit = defineEmits<{ wrote: [] }>();
const run = useRun();
const rows = useListing('console');
const sql = useSessionStorage(
  `sql ${props.source.file.path}`,
  props.source.table && `SELECT * FROM "${props.source.table.replaceAll('"', '""')}" LIMIT 100`,
);
const mayWrite = shallowRef(false);
const outcome = shallowRef('');
/** The field completes a column only after its table's name, unless it is listed as a name of its own. */
const names = computed(() => [
  ...props.tables.flatMap(({ columns }) => columns.map((name) => ({ name }))),
  ...props.tables,
]);

async function execute(): Promise<void> {
  if (rows.activity || run.isRunning) return;
  const request = { ...props.source, sql: sql.value, mayWrite: mayWrite.value };
  const started = performance.now();
  outcome.value = '';
  rows.clear();
  await rows.load(async (options) => {
    const { listing, changes } = await api.browse.runSql(request, options);
    const changed = request.mayWrite ? `, ${countOf(changes, 'row')} changed` : '';
    if (!listing?.shortfall)
      outcome.value = `Done in ${formatDuration((performance.now() - started) / 1000)}${changed}`;
    return listing;
  });
  if (request.mayWrite) emit('wrote');
}

function onEnter(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  void execute();
}
</script>

<template>
  <div>
    <UiPanes
      id="console"
      direction="vertical"
      :panes="[
        { name: 'sql', label: 'SQL', size: 34, min: 20 },
        { name: 'result', label: 'result', min: 20 },
      ]"
    >
      <template #sql>
        <div class="editor" @keydown.enter.capture="onEnter">
          <UiSqlField v-model="sql" class="sql" label="SQL" :tables="names" />
          <div class="actions">
            <UiButton
              variant="primary"
              :icon="Play"
              :disabled="Boolean(rows.activity) || run.isRunning"
              @click="execute"
              >Run SQL</UiButton
            >
            <kbd>{{ bridge.isMac ? '⌘' : 'Ctrl+' }}Enter</kbd>
            <span class="outcome muted numeric truncate" role="status">{{ outcome }}</span>
            <UiCheckbox
              v-if="source.file.type === 'sqlite'"
              v-model="mayWrite"
              label="Allow writing"
              :class="{ writing: mayWrite }"
            />
          </div>
        </div>
      </template>
      <template #result>
        <UiNotice v-if="rows.staleness" class="notice" tone="warning"
          >The result was lost when its work was stopped. Run the SQL again.</UiNotice
        >
        <ListingView :rows name="Result" :path="source.file.path">
          <UiEmptyState :title="outcome ? 'The SQL gave no rows' : 'A query’s rows appear here'" />
        </ListingView>
      </template>
    </UiPanes>
  </div>
</template>

<style scoped>
.editor {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 8px;
}
.editor .sql {
  flex: 1;
  min-height: 0;
  :deep(.cm-editor) {
    height: 100%;
  }
  :deep(.cm-editor .cm-content) {
    min-height: 100%;
  }
}
.actions {
  display: flex;
  gap: 8px;
  align-items: center;
}
.outcome {
  flex: 1;
}
.writing {
  color: var(--danger);
  font-weight: 600;
}
.notice {
  margin: 8px 8px 0;
}
</style>
