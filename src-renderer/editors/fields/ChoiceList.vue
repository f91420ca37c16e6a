<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue';
import type { Choice } from './choice.ts';

/** Radio buttons that each explain themselves. */
defineProps<{ label: string; choices: readonly (Choice<Value> & { description: string })[] }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="choice-list" role="radiogroup" :aria-labelledby="id">
    <span :id class="muted title">{{ label }}</span>
    <label v-for="choice in choices" :key="choice.value">
      <input
        v-model="chosen"
        type="radio"
        :name="id"
        :value="choice.value"
        :aria-label="choice.label"
        :aria-describedby="`${id}-${choice.value}`"
      />
      <strong>{{ choice.label }}</strong>
      <span :id="`${id}-${choice.value}`" class="muted">{{ choice.description }}</span>
    </label>
  </div>
</template>

<style scoped>
.choice-list {
  display: grid;
  grid-template-columns: var(--label-width, 140px) minmax(0, 1fr);
  gap: 0 12px;
}
.title {
  padding-top: 5px;
}
label {
  display: flex;
  grid-column: 2;
  gap: 8px;
  padding: 5px 8px;
  border-radius: var(--radius);
  &:hover {
    background: var(--bg-hover);
  }
  &:has(:checked) {
    background: var(--accent-soft);
  }
}
input {
  flex: none;
  height: 19px;
  accent-color: var(--accent-solid);
}
strong {
  flex: none;
  min-width: 62px;
  font-weight: 500;
}
</style>
