<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Connection } from '../../src-shared/flow/connections.ts';
import ConnectionSettings from '../editors/ConnectionSettings.vue';
import UiDialog from '../ui/UiDialog.vue';

const props = defineProps<{ connection: Connection }>();
const emit = defineEmits<{ close: [connection?: Connection] }>();
const draft = shallowRef(props.connection);
</script>

<template>
  <UiDialog
    title="File Format"
    description="How the file is read here. The file itself does not change."
    @ok="emit('close', draft)"
    @cancel="emit('close')"
  >
    <ConnectionSettings v-model="draft" />
  </UiDialog>
</template>
