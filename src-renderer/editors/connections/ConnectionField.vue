<script setup lang="ts">
import { computed } from 'vue';
import type { ConnectionType } from '../../../src-shared/flow/connections.ts';
import { connectionsUsedBy } from '../../../src-shared/flow/edits/connections.ts';
import { fileKindOf } from '../../../src-shared/ipc/file-kinds.ts';
import { countOf } from '../../../src-shared/wording.ts';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiSelect from '../../ui/UiSelect.vue';
import { nameChoices } from '../fields/choice.ts';
import { useDraft } from '../frame/draft.ts';
import { connectTo } from './connection-edits.ts';
import FileButtons from './FileButtons.vue';
import PathRow from './PathRow.vue';
import { useConnection } from './use-connection.ts';

/** Picks a connection, or a file, which gets one. */
const { types } = defineProps<{ types: readonly ConnectionType[]; mayCreate?: boolean }>();
const name = defineModel<string>({ required: true });
const { base, flow } = useDraft();
const connection = useConnection(() => name.value);

const options = computed(() => {
  const fitting = Object.entries(flow.value.connections).filter(([, { type }]) => types.includes(type));
  return nameChoices(
    fitting.map(([each]) => each),
    name.value,
    fitting.length > 0 ? 'Choose one' : 'None yet',
  );
});

const sharing = computed(() => {
  const others = connectionsUsedBy(flow.value.tasks).filter((used) => used === name.value).length - 1;
  return others > 0
    ? `This connection is shared: a change to it applies in ${countOf(others, 'other place')} too.`
    : undefined;
});

function connect(path: string): void {
  const connected = connectTo(flow.value, types.find((type) => type === fileKindOf(path)) ?? types[0], path);
  base.value = { ...base.value, connections: connected.flow.connections };
  name.value = connected.name;
}
</script>

<template>
  <UiFormRow label="Connection">
    <UiSelect v-model="name" :options />
    <FileButtons :types :may-create :is-first-step="name === ''" @pick="connect" />
  </UiFormRow>
  <PathRow v-if="connection" v-model="connection" :hint="sharing" />
</template>
