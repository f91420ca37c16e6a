<script setup lang="ts">
import { useFormRow } from './form-row.ts';

/** Undefined while empty. A number that breaks `min`, `max` or `step` is marked and not passed on. */
const number = defineModel<number | undefined>();
const row = useFormRow();

function read(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (field.validity.valid) number.value = field.value === '' ? undefined : field.valueAsNumber;
}

function showAccepted(event: Event): void {
  (event.target as HTMLInputElement).value = String(number.value ?? '');
}
</script>

<template>
  <input
    type="number"
    class="ui-field numeric"
    :value="number"
    v-bind="row"
    @input="read"
    @blur="showAccepted"
  />
</template>

<style scoped>
input:invalid {
  border-color: var(--danger);
  outline-color: var(--danger);
}
</style>
