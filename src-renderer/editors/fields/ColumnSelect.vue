<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import UiSelect from '../../ui/UiSelect.vue';
import { type Choice, nameChoices } from './choice.ts';

/** One of `columns`, which are undefined while unknown. With `unset`, the name of that choice, none will do too. */
const props = defineProps<{ columns: readonly { name: string }[] | undefined; unset?: string }>();
const name = defineModel<string | undefined>();

/** A grid has a select on every row, so a long list is built only for those that the user turns to. */
const MOST_LISTED_AT_ONCE = 50;
const isInUse = shallowRef(false);

const options = computed((): Choice<string | undefined>[] => {
  const choices = nameChoices(
    props.columns?.map((column) => column.name),
    name.value,
    'Choose a column',
  );
  const isListed = isInUse.value || choices.length <= MOST_LISTED_AT_ONCE;
  return [
    ...(props.unset === undefined ? [] : [{ value: undefined, label: props.unset }]),
    ...(isListed ? choices : choices.filter(({ value }) => value === name.value)),
  ];
});
</script>

<template>
  <UiSelect v-model="name" :options @focus="isInUse = true" @pointerdown="isInUse = true" />
</template>
