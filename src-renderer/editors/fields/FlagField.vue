<script setup lang="ts">
import UiCheckbox from '../../ui/UiCheckbox.vue';

/** A yes-or-no setting, which is left out of the flow file while it is as `byDefault` says. */
const { byDefault = false } = defineProps<{ label: string; hideLabel?: boolean; byDefault?: boolean }>();
const flag = defineModel<boolean | undefined>({ default: undefined });
</script>

<template>
  <UiCheckbox
    :model-value="flag ?? byDefault"
    :label
    :hide-label
    @update:model-value="flag = $event === byDefault ? undefined : $event"
  />
</template>
