<script setup lang="ts" generic="Value extends string | boolean">
import { computed, shallowRef } from 'vue';
import { quoted } from '../../../src-shared/wording.ts';
import UiSelect from '../../ui/UiSelect.vue';
import UiTextField from '../../ui/UiTextField.vue';
import type { Choice } from '../fields/choice.ts';

/** A setting that works itself out unless the user chooses. With `other`, any text can be typed as well. */
const props = defineProps<{
  choices: readonly Choice<Value>[];
  /** What being unset is called. */
  unset: string;
  detected?: unknown;
  other?: { label: string; maxLength?: number };
}>();
const value = defineModel<Value | undefined>({ default: undefined });

const isListed = (wanted: unknown): boolean => props.choices.some((choice) => choice.value === wanted);
const isTyping = shallowRef(false);
const isOther = computed(() => isTyping.value || (value.value !== undefined && !isListed(value.value)));

const unsetLabel = computed(() => {
  const { detected, choices, unset } = props;
  if (value.value !== undefined || detected === undefined) return unset;
  return `${choices.find((choice) => choice.value === detected)?.label ?? quoted(detected as string)} (detected)`;
});

const options = computed((): Choice<Value | undefined | null>[] => [
  { value: undefined, label: unsetLabel.value },
  ...props.choices,
  ...(props.other ? [{ value: null, label: 'Other…' }] : []),
]);

function choose(chosen: Value | undefined | null): void {
  isTyping.value = chosen === null;
  if (chosen !== null) value.value = chosen;
}

function type(text?: string | boolean): void {
  isTyping.value = true;
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- the linter cannot see a component's generics
  value.value = (text || undefined) as Value | undefined;
}
</script>

<template>
  <UiSelect :model-value="isOther ? null : value" :options @update:model-value="choose" />
  <UiTextField
    v-if="other && isOther"
    :id="undefined"
    class="mono"
    :model-value="value?.toString()"
    :maxlength="other.maxLength"
    :aria-labelledby="undefined"
    :aria-label="other.label"
    @update:model-value="type"
  />
</template>
