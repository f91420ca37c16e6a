<script setup lang="ts">
import FlagField from '../fields/FlagField.vue';

/** Two cells of the row for the key `column`. */
defineProps<{ column: string }>();
const ignoreCase = defineModel<boolean | undefined>('ignoreCase', { default: undefined });
const ignoreDiacritics = defineModel<boolean | undefined>('ignoreDiacritics', { default: undefined });
</script>

<template>
  <td><FlagField v-model="ignoreCase" hide-label :label="`Ignore case in ${column}`" /></td>
  <td><FlagField v-model="ignoreDiacritics" hide-label :label="`Ignore accents in ${column}`" /></td>
</template>
