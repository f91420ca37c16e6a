<script setup lang="ts" generic="Value">
import { useFormRow } from './form-row.ts';

defineProps<{ options: readonly { value: Value; label: string; disabled?: boolean }[] }>();
const selected = defineModel<Value>();
const row = useFormRow();
</script>

<template>
  <select v-model="selected" class="ui-field" v-bind="row">
    <option v-for="(option, index) in options" :key="index" :value="option.value" :disabled="option.disabled">
      {{ option.label }}
    </option>
  </select>
</template>

<style scoped>
select {
  padding-right: 26px;
  appearance: none;
  text-overflow: ellipsis;
  background-repeat: no-repeat;
  background-position: right 6px center;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='14' height='14' viewBox='0 0 24 24' fill='none' stroke='%237d8696' stroke-width='2.5' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E");
}
</style>
