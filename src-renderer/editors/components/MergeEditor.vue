<script setup lang="ts">
import type { Merge } from '../../../src-shared/flow/components/merge.ts';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import AlignedColumnsPage from './AlignedColumnsPage.vue';
import SortKeys from './SortKeys.vue';

const props = defineProps<ComponentEditorProps>();
const { component, input } = draftComponent<Merge>(props);
</script>

<template>
  <ComponentFrame>
    <template #Keys>
      <p class="muted">The order that every input is in already, by output column.</p>
      <SortKeys v-model="component.keys" :columns="component.columns ?? input" />
    </template>
    <template #Columns><AlignedColumnsPage v-model="component.columns" /></template>
  </ComponentFrame>
</template>
