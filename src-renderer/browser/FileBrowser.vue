<script setup lang="ts">
import UiDialog from '../ui/UiDialog.vue';

defineProps<{ path: string }>();
const emit = defineEmits<{ close: [] }>();
</script>

<template>
  <UiDialog size="full" :title="path" @ok="emit('close')" @cancel="emit('close')" />
</template>
