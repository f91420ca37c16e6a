<script setup lang="ts">
import { computed } from 'vue';
import { declarationProblem } from '../../../src-shared/flow/edits/variables.ts';
import { entryOf } from '../../../src-shared/names.ts';
import { useDocument } from '../../stores/document.ts';
import UiBadge from '../../ui/UiBadge.vue';
import UiTypeField from '../../ui/UiTypeField.vue';
import { useDraft } from '../frame/draft.ts';
import { variableKey } from '../frame/spare-declarations.ts';
import { withKey } from './editable.ts';
import SuggestField from './SuggestField.vue';

/** Picks a variable to put a value in. A new name declares one, of `type` unless `anyType` lets the user choose. */
const props = defineProps<{ type: string; label: string; anyType?: boolean }>();
const name = defineModel<string>({ required: true });
const { base } = useDraft();

const { flow: original } = useDocument();
const { variables = {} } = original;
const assignable = Object.keys(variables).filter((each) => variables[each].expression === undefined);
const key = computed(() => variableKey(name.value));
const created = computed(() =>
  Object.hasOwn(variables, key.value) ? undefined : entryOf(base.value.variables, key.value),
);

function declare(variable: string, type = props.type): void {
  base.value = { ...base.value, variables: withKey(base.value.variables, variable, { type }) };
}

function choose(typed: string): void {
  const wanted = variableKey(typed);
  if (!declarationProblem(original, { section: 'variables', name: wanted }))
    declare(wanted, created.value?.type);
  name.value = typed;
}
</script>

<template>
  <div class="variable-field">
    <SuggestField
      :model-value="name"
      :suggestions="assignable"
      :aria-label="label"
      placeholder="Pick one, or type a new name"
      @update:model-value="choose"
    />
    <template v-if="created">
      <UiBadge tone="info">New</UiBadge>
      <UiTypeField
        v-if="anyType"
        :model-value="created.type"
        :label="`Type of ${key}`"
        @update:model-value="declare(key, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.variable-field {
  display: flex;
  flex: 1;
  gap: 6px;
  align-items: center;
  min-width: 0;
}
</style>
