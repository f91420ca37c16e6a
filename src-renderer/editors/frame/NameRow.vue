<script setup lang="ts">
import UiFormRow from '../../ui/UiFormRow.vue';
import UiTextField from '../../ui/UiTextField.vue';
import { useDraft } from './draft.ts';

const { name, nameError } = useDraft();
</script>

<template>
  <UiFormRow label="Name" :error="nameError"><UiTextField v-model="name" /></UiFormRow>
</template>
