<script setup lang="ts">
import { FolderOpen, RefreshCw, SlidersHorizontal, SquareTerminal } from '@lucide/vue';
import {
  computed,
  defineAsyncComponent,
  onUnmounted,
  onWatcherCleanup,
  shallowReactive,
  shallowRef,
  watch,
} from 'vue';
import type { Connection } from '../../src-shared/flow/connections.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import type { FileOutline } from '../../src-shared/ipc/subjects/browse.ts';
import { indexOfName } from '../../src-shared/names.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import { useCommand } from '../stores/commands.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useRun } from '../stores/run.ts';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import UiEmptyState from '../ui/UiEmptyState.vue';
import UiIconButton from '../ui/UiIconButton.vue';
import UiNotice from '../ui/UiNotice.vue';
import TableList from './TableList.vue';
import TablePane from './TablePane.vue';

const SqlConsole = defineAsyncComponent(() => import('./SqlConsole.vue'));

const props = defineProps<{ path: string; table?: string; connection?: Connection }>();
const emit = defineEmits<{ close: [] }>();
const run = useRun();
const dialogs = useDialogs();
const format = shallowRef(props.connection);
const chosen = shallowRef(props.table);
const sqlPane = shallowRef<'unopened' | 'shown' | 'hidden'>('unopened');
const counts = shallowReactive(new Map<string, number>());

/** Nothing is asked while a run may hold the file, and everything is asked again after it. */
const outline = shallowRef<FileOutline>();
const { result, error, refresh } = useLatest(
  () => (run.isRunning ? undefined : { path: props.path, connection: format.value }),
  api.browse.outline,
);
watch(result, (found) => (outline.value = found ?? (run.isRunning ? outline.value : undefined)));

const source = computed(() => {
  if (!outline.value) return undefined;
  const names = outline.value.tables.map(({ name }) => name);
  return {
    file: outline.value.file,
    table: names.at(Math.max(0, indexOfName(names, chosen.value ?? ''))) ?? '',
  };
});

async function countTables({ file, tables }: FileOutline, signal: AbortSignal): Promise<void> {
  // Views come last, since one may take all the time that it is given.
  for (const { name } of tables.toSorted((a, b) => a.kind.localeCompare(b.kind))) {
    const count = await api.browse.count({ file, table: name }, { signal });
    if (signal.aborted) return;
    if (count !== null) counts.set(name, count);
  }
}

watch(result, (found) => {
  counts.clear();
  const controller = new AbortController();
  onWatcherCleanup(() => controller.abort());
  if (found?.file.type === 'sqlite') void countTables(found, controller.signal);
});

function choose(table: string): void {
  chosen.value = table;
  if (sqlPane.value === 'shown') sqlPane.value = 'hidden';
}

async function editFormat(connection: Connection): Promise<void> {
  format.value =
    (await dialogs.show<Connection>((await import('./FormatDialog.vue')).default, { connection })) ??
    format.value;
}

useCommand('run', run.start, { enabled: () => run.canStart && dialogs.openCount === 1, inDialogs: true });
onUnmounted(() => void api.browse.close());
</script>

<template>
  <UiDialog size="full" :title="fileNameOf(path)" :has-cancel="false" @cancel="emit('close')">
    <UiNotice v-if="error" class="notice" tone="danger">{{ inEditorWords(error) }}</UiNotice>
    <UiNotice v-else-if="run.isRunning" class="notice" tone="info"
      >The flow is running. The rows will refresh when it ends.</UiNotice
    >
    <div v-if="outline && source" class="file-browser" :inert="run.isRunning">
      <nav aria-label="Contents">
        <TableList
          v-if="source.table"
          :tables="outline.tables"
          :counts
          :selected="sqlPane === 'shown' ? undefined : source.table"
          @choose="choose"
        />
        <div class="more">
          <UiButton
            v-if="source.file.type !== 'sqlite'"
            variant="ghost"
            :icon="SlidersHorizontal"
            @click="editFormat(source.file)"
            >File format…</UiButton
          >
          <UiButton
            variant="ghost"
            :icon="SquareTerminal"
            :aria-pressed="sqlPane === 'shown'"
            @click="sqlPane = sqlPane === 'shown' ? 'hidden' : 'shown'"
            >SQL console</UiButton
          >
        </div>
      </nav>
      <TablePane
        v-if="source.table"
        v-show="sqlPane !== 'shown'"
        class="pane"
        :source
        @refresh="refresh"
        @counted="counts.set(source.table, $event)"
      />
      <UiEmptyState v-else-if="sqlPane !== 'shown'" title="The file has no tables" />
      <SqlConsole
        v-if="sqlPane !== 'unopened'"
        v-show="sqlPane === 'shown'"
        class="pane"
        :source
        :tables="outline.tables"
        @wrote="refresh"
      />
    </div>
    <template #aside>
      <UiIconButton :icon="RefreshCw" label="Refresh" @click="refresh" />
      <UiIconButton :icon="FolderOpen" label="Show in folder" @click="api.desktop.showInFolder(path)" />
      <span class="muted truncate selectable">{{ path }}</span>
    </template>
    <template #actions><UiButton autofocus @click="emit('close')">Close</UiButton></template>
  </UiDialog>
</template>

<style scoped>
.file-browser {
  display: flex;
  flex: 1;
  min-height: 0;
}
nav {
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: flex-end;
  width: min(230px, 24%);
  border-right: 1px solid var(--border);
  background: var(--bg-app);
}
.more {
  display: grid;
  padding: 6px;
  border-top: 1px solid var(--border);
  .ui-button {
    justify-content: flex-start;
    padding: 0 8px;
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
}
.pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}
.notice {
  margin: 8px;
}
</style>
