<script setup lang="ts">
import { useId } from 'vue';
import UiTextField from '../ui/UiTextField.vue';

/** A cell with a name in it. `fallback` is the name while none is typed. */
defineProps<{ label: string; fallback: string; error?: string; disabled?: boolean }>();
const name = defineModel<string | undefined>();
const id = useId();
</script>

<template>
  <div role="cell">
    <UiTextField
      v-model="name"
      :aria-label="label"
      :placeholder="fallback"
      :disabled
      :aria-invalid="error ? true : undefined"
      :aria-describedby="error && id"
    />
    <p v-if="error" :id class="error">{{ error }}</p>
  </div>
</template>

<style scoped>
.error {
  padding-top: 4px;
  color: var(--danger);
  font-size: var(--text-small);
}
</style>
