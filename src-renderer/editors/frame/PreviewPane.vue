<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section class="preview-pane" :aria-label="title">
    <div class="bar">
      <h3>{{ title }}</h3>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.preview-pane {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.bar {
  --control-height: 24px;
  display: flex;
  flex: none;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  height: 34px;
  padding: 0 12px;
  box-shadow: 0 -1px var(--border) inset;
}
.bar :deep(select) {
  width: auto;
  max-width: 60%;
}
h3 {
  font-weight: 500;
}
</style>
