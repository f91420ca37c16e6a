<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { keyProblem } from '../../../src-shared/flow/edits/naming.ts';
import UiDialog from '../../ui/UiDialog.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiTextField from '../../ui/UiTextField.vue';

const { name, others } = defineProps<{ name: string; others: readonly string[] }>();
const emit = defineEmits<{ close: [name?: string] }>();
const typed = shallowRef(name);
const error = computed(() => keyProblem(typed.value.trim(), others));
</script>

<template>
  <UiDialog
    size="small"
    title="Rename Connection"
    :can-ok="!error"
    @ok="emit('close', typed.trim())"
    @cancel="emit('close')"
  >
    <UiFormRow label="Name" hint="Whatever uses it follows the new name." :error stacked>
      <UiTextField v-model="typed" @focus="$event.target.select()" />
    </UiFormRow>
  </UiDialog>
</template>
