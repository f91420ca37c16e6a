<script setup lang="ts">
import { computed } from 'vue';
import { conditionColumns, type Join } from '../../../src-shared/flow/components/join.ts';
import { inletsOf } from '../../../src-shared/flow/wiring.ts';
import ExpressionField from '../../expression-editor/ExpressionField.vue';
import ChoiceList from '../fields/ChoiceList.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import JoinColumnsPage from './JoinColumnsPage.vue';
import KeyPairs from './KeyPairs.vue';

const props = defineProps<ComponentEditorProps>();
const { component, current, check, draft } = draftComponent<Join>(props);

const KINDS = [
  { value: 'inner', label: 'Inner', description: 'Only the rows that match.' },
  { value: 'left', label: 'Left', description: 'Every left row, with NULLs where none matches.' },
  { value: 'right', label: 'Right', description: 'Every right row, with NULLs where none matches.' },
  { value: 'full', label: 'Full', description: 'Every row of both, matched where possible.' },
  { value: 'cross', label: 'Cross', description: 'Each left row with each right row.' },
] as const;

const sides = computed(() =>
  (['left', 'right'] as const).map((key, at) => {
    const inlet = inletsOf(current.value).at(at);
    const source = inlet ? ` (${inlet.output ?? inlet.component})` : '';
    return {
      key,
      title: `${at === 0 ? 'Left' : 'Right'} column${source}`,
      columns: check.value?.inputs.at(at),
    };
  }),
);
const scope = computed(() => {
  const [left, right] = sides.value.map(({ columns }) => columns);
  return left && right && { ...draft.scope.value, columns: conditionColumns([left, right]) };
});

/** A cross join has no keys, but a user who only passes over it gets them back. */
let keysSetAside = component.keys;

function setKind(kind: Join['kind']): void {
  if (kind === 'cross') [keysSetAside, component.keys] = [component.keys, undefined];
  else if (component.kind === 'cross') component.keys = keysSetAside;
  component.kind = kind;
}
</script>

<template>
  <ComponentFrame>
    <template #Matching>
      <ChoiceList
        :model-value="component.kind ?? 'inner'"
        label="Kind of join"
        :choices="KINDS"
        @update:model-value="setKind"
      />
      <template v-if="component.kind !== 'cross' || component.keys?.length">
        <h3>Columns that must be equal</h3>
        <KeyPairs
          v-model:match-nulls="component.matchNulls"
          :model-value="component.keys ?? []"
          :sides
          @update:model-value="component.keys = $event"
        />
      </template>
      <h3>Condition</h3>
      <ExpressionField
        :model-value="component.condition"
        :scope
        expected="condition"
        label="Condition"
        placeholder="Optional: what a pair of rows must also meet"
        @update:model-value="component.condition = $event || undefined"
      />
    </template>
    <template #Columns><JoinColumnsPage v-model="component.columns" /></template>
  </ComponentFrame>
</template>
