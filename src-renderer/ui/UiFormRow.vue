<script setup lang="ts">
import { computed, provide, useId } from 'vue';
import { FORM_ROW } from './form-row.ts';

const props = defineProps<{ label: string; hint?: string; error?: string; stacked?: boolean }>();
const id = useId();
const message = computed(() => props.error || props.hint);
provide(
  FORM_ROW,
  computed(() => ({
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': message.value && `${id}-message`,
    'aria-invalid': props.error ? true : undefined,
  })),
);
</script>

<template>
  <div class="ui-form-row" :class="{ stacked }">
    <label :id="`${id}-label`" :for="id">{{ label }}</label>
    <div class="control"><slot /></div>
    <p v-if="message" :id="`${id}-message`" :class="{ error }">{{ message }}</p>
  </div>
</template>

<style scoped>
.ui-form-row {
  display: grid;
  grid-template-columns: var(--label-width, 140px) minmax(0, 1fr);
  gap: 4px 12px;
  align-items: center;
}
.stacked {
  grid-template-columns: minmax(0, 1fr);
}
@container narrow-form (width < 280px) {
  .ui-form-row {
    grid-template-columns: minmax(0, 1fr);
  }
}
label {
  color: var(--text-muted);
}
.control {
  display: flex;
  gap: 6px;
  align-items: center;
  min-height: var(--control-height);
}
p {
  grid-column: -2;
  color: var(--text-muted);
  font-size: var(--text-small);
}
.error {
  color: var(--danger);
}
</style>
