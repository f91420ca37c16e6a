<script setup lang="ts">
import type { UnionAll } from '../../../src-shared/flow/components/union-all.ts';
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';
import AlignedColumnsPage from './AlignedColumnsPage.vue';

const props = defineProps<ComponentEditorProps>();
const { component } = draftComponent<UnionAll>(props);
</script>

<template>
  <ComponentFrame>
    <template #Columns><AlignedColumnsPage v-model="component.columns" /></template>
  </ComponentFrame>
</template>
