<script setup lang="ts">
import type { Connection } from '../../../src-shared/flow/connections.ts';
import UiTextField from '../../ui/UiTextField.vue';
import ComputedRow from '../fields/ComputedRow.vue';
import { editable } from '../fields/editable.ts';

defineProps<{ hint?: string }>();
const model = defineModel<Connection>({ required: true });
const connection = editable(model);
</script>

<template>
  <ComputedRow
    v-model:expressions="connection.expressions"
    label="Path"
    setting="path"
    :plain="connection.path"
    :hint
  >
    <UiTextField v-model="connection.path" spellcheck="false" />
    <slot />
  </ComputedRow>
</template>
