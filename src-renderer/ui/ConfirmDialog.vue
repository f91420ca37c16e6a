<script setup lang="ts">
import type { Question } from './question.ts';
import UiButton from './UiButton.vue';
import UiDialog from './UiDialog.vue';

defineProps<{ question: Question }>();
const emit = defineEmits<{ close: [choice?: string] }>();
</script>

<template>
  <UiDialog
    size="small"
    :title="question.title"
    :description="question.message"
    :has-cancel="question.hasCancel"
    @cancel="emit('close')"
  >
    <template #actions>
      <UiButton
        v-for="{ value, label, variant } in question.choices"
        :key="value"
        :variant
        @click="emit('close', value)"
        >{{ label }}</UiButton
      >
    </template>
  </UiDialog>
</template>
