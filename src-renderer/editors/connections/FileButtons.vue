<script setup lang="ts">
import { FilePlus, FolderOpen } from '@lucide/vue';
import type { ConnectionType } from '../../../src-shared/flow/connections.ts';
import UiButton from '../../ui/UiButton.vue';
import { pickExistingFile, pickNewFile } from './pick-path.ts';

/** Two buttons, because a save dialog would ask to replace a database that is only to gain a table. */
const props = defineProps<{ types: readonly ConnectionType[]; mayCreate?: boolean; isFirstStep?: boolean }>();
const emit = defineEmits<{ pick: [path: string] }>();

async function pick(ask: typeof pickNewFile): Promise<void> {
  const path = await ask(props.types);
  if (path !== undefined) emit('pick', path);
}
</script>

<template>
  <UiButton :icon="FolderOpen" :autofocus="isFirstStep" @click="pick(pickExistingFile)"
    >Choose file…</UiButton
  >
  <UiButton v-if="mayCreate" :icon="FilePlus" @click="pick(pickNewFile)">New file…</UiButton>
</template>
