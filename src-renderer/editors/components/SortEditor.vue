<script setup lang="ts">
import type { Sort } from '../../../src-shared/flow/components/sort.ts';
import FlagField from '../fields/FlagField.vue';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import SortKeys from './SortKeys.vue';

const props = defineProps<ComponentEditorProps>();
const { component, input } = draftComponent<Sort>(props);
</script>

<template>
  <ComponentFrame>
    <template #Keys>
      <p class="muted">The first key decides the order, and later ones break its ties.</p>
      <SortKeys v-model="component.keys" :columns="input" />
      <h3>Duplicates</h3>
      <FlagField v-model="component.distinct" label="Of rows with equal keys, keep only the first" />
    </template>
  </ComponentFrame>
</template>
