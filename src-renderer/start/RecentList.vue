<script setup lang="ts">
import { X } from '@lucide/vue';
import { openPath } from '../documents/opening.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiIconButton from '../ui/UiIconButton.vue';

const { result: recent, refresh } = useLatest(
  () => null,
  () => api.documents.listRecent(),
);

async function forget(path: string): Promise<void> {
  await api.documents.forgetRecent(path);
  refresh();
}
</script>

<template>
  <section aria-labelledby="recent-title">
    <h2 id="recent-title" class="caption">Recent</h2>
    <p v-if="recent?.length === 0" class="muted">Flows that you open or save appear here.</p>
    <ul v-else>
      <li v-for="{ name, path } in recent" :key="path">
        <button type="button" class="open" :title="path" @click="openPath(path)">
          <span class="name truncate">{{ name }}</span>
          <span class="path muted truncate"
            ><bdi dir="ltr">{{ path }}</bdi></span
          >
        </button>
        <UiIconButton
          class="forget"
          small
          :icon="X"
          :label="`Remove ${name} from the list`"
          @click="forget(path)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  margin: 0 -8px;
  padding-right: 4px;
  border-radius: var(--radius);
  &:hover {
    background: var(--bg-hover);
  }
  &:not(:hover, :focus-within) .forget {
    opacity: 0;
  }
}
.open {
  display: grid;
  flex: 1;
  min-width: 0;
  padding: 6px 8px;
  border-radius: inherit;
}
.name {
  font-weight: 500;
}
/* A long path loses its start, which says the least. */
.path {
  direction: rtl;
  font-size: var(--text-small);
  text-align: left;
}
</style>
