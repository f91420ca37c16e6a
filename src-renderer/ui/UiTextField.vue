<script setup lang="ts">
import { useFormRow } from './form-row.ts';

/** `v-model.lazy` updates on Enter or on leaving the field, which makes one undo step of a whole word. */
const [text, modifiers] = defineModel<string | undefined, 'lazy'>();
const row = useFormRow();
</script>

<template>
  <input v-if="modifiers.lazy" v-model.lazy="text" type="text" class="ui-field" v-bind="row" />
  <input v-else v-model="text" type="text" class="ui-field" v-bind="row" />
</template>
