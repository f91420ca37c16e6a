<script setup lang="ts">
import UiFormRow from '../../ui/UiFormRow.vue';
import NotesField from '../fields/NotesField.vue';
import NameRow from './NameRow.vue';

const description = defineModel<string | undefined>();
</script>

<template>
  <NameRow />
  <UiFormRow label="Description">
    <NotesField :model-value="description" @update:model-value="description = $event || undefined" />
  </UiFormRow>
</template>
