<script setup lang="ts">
import { computed } from 'vue';
import UiSelect from '../../ui/UiSelect.vue';
import { type Choice, nameChoices } from './choice.ts';

/** One of `columns`, which are undefined while unknown. With `unset`, the name of that choice, none will do too. */
const props = defineProps<{ columns: readonly { name: string }[] | undefined; unset?: string }>();
const name = defineModel<string | undefined>();

const options = computed((): Choice<string | undefined>[] => [
  ...(props.unset === undefined ? [] : [{ value: undefined, label: props.unset }]),
  ...nameChoices(
    props.columns?.map((column) => column.name),
    name.value,
    'Choose a column',
  ),
]);
</script>

<template>
  <UiSelect v-model="name" :options />
</template>
