<script setup lang="ts" generic="Expressions extends Partial<Record<string, string>>">
import { SquareFunction } from '@lucide/vue';
import { computed } from 'vue';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import UiFormRow from '../../ui/UiFormRow.vue';
import UiIconButton from '../../ui/UiIconButton.vue';
import { useDraft } from '../frame/draft.ts';
import { unlessEmpty, withKey } from './editable.ts';

/** A setting that an expression may compute instead. The slot holds its plain field, and `plain` is that value. */
const props = defineProps<{
  label: string;
  setting: Extract<keyof Expressions, string>;
  plain?: string;
  hint?: string;
  stacked?: boolean;
}>();
const expressions = defineModel<Expressions | undefined>('expressions');
const { scope } = useDraft();

const expression = computed({
  get: (): string | undefined => expressions.value?.[props.setting],
  set: (text) => (expressions.value = unlessEmpty(withKey(expressions.value, props.setting, text))),
});
const isComputed = computed(() => expression.value !== undefined);

function toggle(): void {
  // JSON's escapes are among the expression language's.
  expression.value = isComputed.value ? undefined : JSON.stringify(props.plain ?? '');
}
</script>

<template>
  <UiFormRow
    class="computed-row"
    :label
    :stacked
    :hint="isComputed ? 'Computed from variables each time the task starts.' : hint"
  >
    <ExpressionField
      v-if="expression !== undefined"
      v-model="expression"
      :scope
      :label="`Expression for ${label}`"
    />
    <slot v-else />
    <UiIconButton
      class="toggle"
      :icon="SquareFunction"
      :label="`Compute ${label} by expression`"
      :aria-pressed="isComputed"
      @click="toggle"
    />
  </UiFormRow>
</template>

<style scoped>
.toggle {
  align-self: start;
}
</style>
