<script setup lang="ts">
import UiTextField from '../../ui/UiTextField.vue';

/** Undefined while empty; give it the default as its placeholder. */
const text = defineModel<string | undefined>();
</script>

<template>
  <UiTextField :model-value="text" spellcheck="false" @update:model-value="text = $event || undefined" />
</template>
