<script setup lang="ts">
import { useTimeoutFn } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import UiTextField from '../ui/UiTextField.vue';

const PAUSE_MILLISECONDS = 250;

/** Passes its text on when the typing pauses, since each change costs a pass over the rows. */
const props = defineProps<{ text: string }>();
const emit = defineEmits<{ typed: [text: string] }>();
const draft = shallowRef(props.text);
const pause = useTimeoutFn(() => emit('typed', draft.value), PAUSE_MILLISECONDS, { immediate: false });
watch(
  () => props.text,
  (text) => (draft.value = text),
);
</script>

<template>
  <UiTextField v-model="draft" spellcheck="false" @input="pause.start()" />
</template>
