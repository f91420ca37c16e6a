<script setup lang="ts">
import { computed } from 'vue';
import { formatType } from '../../../src-shared/data/types.ts';
import type {
  FoundTable,
  SqliteDestination,
} from '../../../src-shared/flow/components/sqlite-destination.ts';
import { indexOfName } from '../../../src-shared/names.ts';
import { countOf, quoted, quotedList } from '../../../src-shared/wording.ts';
import { api } from '../../ipc/api.ts';
import { useCheck } from '../../stores/check.ts';
import { useRun } from '../../stores/run.ts';
import { confirm } from '../../ui/confirm.ts';
import UiButton from '../../ui/UiButton.vue';
import UiNotice from '../../ui/UiNotice.vue';
import { useComponentDraft } from '../frame/component-draft.ts';

/** A run never alters a table, so this is the way on when a flow has gained columns since it made one. */
const { component, check, input, draft } = useComponentDraft();
const settings = component as SqliteDestination;
const run = useRun();

const found = computed((): FoundTable | undefined => check.value?.found);
const missing = computed(() => {
  const present = found.value?.table?.columns.map(({ name }) => name);
  if (!present || settings.onlyMapped || settings.expressions?.table !== undefined) return [];
  const mapped = settings.mappings?.map(({ column }) => column) ?? [];
  return (
    input.value?.filter(({ name }) => indexOfName(present, name) < 0 && indexOfName(mapped, name) < 0) ?? []
  );
});
const names = computed(() => quotedList(missing.value.map(({ name }) => name)));

async function add(path: string): Promise<void> {
  const { table } = settings;
  const columns = missing.value.map(({ name, type, declaredType }) => ({
    name,
    type: formatType(type),
    declaredType,
  }));
  const answer = await confirm({
    title: `Add ${countOf(columns.length, 'column')} to ${quoted(table)}?`,
    message: `This changes ${path} now, and Undo does not take it back. The rows that are there get NULL in ${names.value}.`,
    choices: [{ value: 'add', label: 'Add', variant: 'primary' }],
  });
  if (!answer) return;
  await api.editors.addColumns({ path, table, columns });
  draft.refresh();
  useCheck().refresh();
}
</script>

<template>
  <UiNotice v-if="found?.file && missing.length > 0" tone="info">
    The table has no column for {{ names }}.
    <template #actions>
      <UiButton small :disabled="run.isRunning" @click="add(found.file)">Add to the table…</UiButton>
    </template>
  </UiNotice>
</template>
