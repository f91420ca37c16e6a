<script setup lang="ts" generic="Value">
import { useId } from 'vue';
import { useFormRow } from './form-row.ts';

defineProps<{ options: readonly { value: Value; label: string }[] }>();
const selected = defineModel<Value>();
const row = useFormRow();
const name = useId();
</script>

<template>
  <div class="ui-segmented" role="radiogroup" v-bind="row">
    <label v-for="option in options" :key="option.label">
      <input v-model="selected" type="radio" :name :value="option.value" />
      {{ option.label }}
    </label>
  </div>
</template>

<style scoped>
.ui-segmented {
  display: inline-flex;
  flex: none;
  height: var(--control-height);
  padding: 2px;
  border-radius: var(--radius);
  background: var(--bg-sunken);
}
label {
  position: relative;
  display: flex;
  align-items: center;
  padding: 0 10px;
  border-radius: 4px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
  &:has(:checked) {
    background: var(--bg-raised);
    color: var(--text);
    box-shadow: 0 0 0 1px var(--border-strong);
  }
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
}
</style>
