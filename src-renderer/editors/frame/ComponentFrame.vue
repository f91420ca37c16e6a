<script setup lang="ts">
import { definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { useComponentDraft } from './component-draft.ts';
import ComponentPreview from './ComponentPreview.vue';
import EditorFrame from './EditorFrame.vue';
import GeneralPage from './GeneralPage.vue';

/** Its slots are the pages before General. */
const { component } = useComponentDraft();
const { title, description } = definitionOf(component);
</script>

<template>
  <EditorFrame :title="`${title} Editor`" :description="`${component.name} · ${description}`">
    <template v-for="(_, page) in $slots" #[page]><slot :name="page" /></template>
    <template #General><GeneralPage v-model="component.description" /></template>
    <template #preview><ComponentPreview /></template>
  </EditorFrame>
</template>
