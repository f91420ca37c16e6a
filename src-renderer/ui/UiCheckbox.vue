<script setup lang="ts">
defineProps<{ label: string; hideLabel?: boolean; disabled?: boolean; indeterminate?: boolean }>();
const isChecked = defineModel<boolean>();
</script>

<template>
  <label class="ui-checkbox" :class="{ muted: disabled }">
    <input v-model="isChecked" type="checkbox" :disabled :indeterminate />
    <span :class="{ 'visually-hidden': hideLabel }">{{ label }}</span>
  </label>
</template>

<style scoped>
.ui-checkbox {
  position: relative;
  display: inline-flex;
  gap: 8px;
  align-items: center;
  min-height: 24px;
}
input {
  flex: none;
  width: 14px;
  height: 14px;
  accent-color: var(--accent-solid);
}
</style>
