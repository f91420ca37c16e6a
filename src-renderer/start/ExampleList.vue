<script setup lang="ts">
import { Split } from '@lucide/vue';
import { openPath } from '../documents/opening.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import { useNotifications } from '../stores/notifications.ts';
import UiNotice from '../ui/UiNotice.vue';

const { result: examples, error } = useLatest(
  () => null,
  () => api.documents.listExamples(),
);

async function openCopy(id: string): Promise<void> {
  const path = await api.documents.copyExample(id);
  await openPath(path);
  useNotifications().show('This is your own copy of the example.', 'info', {
    label: 'Show in Folder',
    run: () => api.desktop.showInFolder(path),
  });
}
</script>

<template>
  <section aria-labelledby="examples-title">
    <h2 id="examples-title" class="caption">Examples</h2>
    <UiNotice v-if="error" tone="danger">{{ error }}</UiNotice>
    <ul>
      <li v-for="({ id, name, description }, index) in examples" :key="id">
        <button type="button" @click="$event.detail < 2 && openCopy(id)">
          <Split :style="{ color: `var(--series-${(index % 6) + 1})` }" aria-hidden="true" />
          <span class="name">{{ name }}</span>
          <span class="description muted">{{ description }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 10px;
}
button {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 3px 10px;
  align-content: start;
  align-items: center;
  width: 100%;
  height: 100%;
  padding: 12px 14px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--bg-surface);
  box-shadow: var(--shadow-small);
  &:hover {
    border-color: var(--accent);
  }
}
svg {
  rotate: 90deg;
}
.name {
  font-weight: 600;
}
.description {
  grid-column: 2;
  font-size: var(--text-small);
}
</style>
