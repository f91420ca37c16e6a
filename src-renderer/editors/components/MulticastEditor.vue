<script setup lang="ts">
import { type ComponentEditorProps, draftComponent } from '../frame/component-draft.ts';
import ComponentFrame from '../frame/ComponentFrame.vue';

const props = defineProps<ComponentEditorProps>();
draftComponent(props);
</script>

<template>
  <ComponentFrame />
</template>
