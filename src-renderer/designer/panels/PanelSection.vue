<script setup lang="ts">
/** `empty` explains the section while it has no rows. */
defineProps<{ title: string; empty?: string }>();
</script>

<template>
  <section class="panel-section" :aria-label="title">
    <div class="heading">
      <h2 class="caption">{{ title }}</h2>
      <slot name="add" />
    </div>
    <p v-if="empty" class="muted">{{ empty }}</p>
    <ul v-else>
      <slot />
    </ul>
  </section>
</template>

<style scoped>
.panel-section {
  padding: 8px;
}
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0 0 4px 8px;
}
p {
  padding: 0 8px;
  font-size: var(--text-small);
}
</style>
