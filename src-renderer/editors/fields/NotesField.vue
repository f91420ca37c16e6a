<script setup lang="ts">
import { useFormRow } from '../../ui/form-row.ts';

/** A few lines of prose. */
const text = defineModel<string | undefined>();
const row = useFormRow();
</script>

<template>
  <textarea v-model="text" class="ui-field" v-bind="row" />
</template>

<style scoped>
textarea {
  height: auto;
  min-height: 68px;
  padding: 4px 8px;
  resize: none;
  field-sizing: content;
}
</style>
