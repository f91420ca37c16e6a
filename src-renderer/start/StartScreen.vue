<script setup lang="ts">
import { FileUp, FolderOpen, Plus, TableProperties } from '@lucide/vue';
import { onMounted } from 'vue';
import logo from '../../resources/icons/icon.svg';
import { useCommands } from '../stores/commands.ts';
import UiButton from '../ui/UiButton.vue';
import ExampleList from './ExampleList.vue';
import RecentList from './RecentList.vue';
import ThemeMenu from './ThemeMenu.vue';

const commands = useCommands();
// Most visits end with a dropped file, whose preview should not wait for its code.
onMounted(() => setTimeout(() => void import('../quick-start/QuickStart.vue'), 300));
</script>

<template>
  <main class="start">
    <div class="page">
      <div class="masthead">
        <img :src="logo" alt="" width="44" height="44" />
        <div class="name">
          <h1>Sluice</h1>
          <p class="muted">See where every row will go before you run.</p>
        </div>
        <ThemeMenu />
      </div>
      <section class="drop" aria-labelledby="drop-title">
        <span class="drop-icon"><FileUp aria-hidden="true" /></span>
        <h2 id="drop-title">Drop a file here to begin</h2>
        <p class="muted">A CSV file, SQLite database, Excel workbook, SSIS package or saved flow</p>
        <div class="actions">
          <UiButton variant="primary" :icon="FolderOpen" @click="commands.run('open')">Open…</UiButton>
          <UiButton :icon="Plus" @click="commands.run('newFlow')">New Flow</UiButton>
          <UiButton :icon="TableProperties" @click="commands.run('browseFile')">Browse a File…</UiButton>
        </div>
      </section>
      <div class="lists">
        <RecentList />
        <ExampleList />
      </div>
    </div>
  </main>
</template>

<style scoped>
.start {
  display: flex;
  flex: 1;
  overflow: auto;
}
.page {
  display: grid;
  gap: 24px;
  width: min(920px, 100%);
  height: fit-content;
  margin: 0 auto;
  padding: clamp(20px, 7vh, 96px) 32px 32px;
}
.masthead {
  display: flex;
  gap: 14px;
  align-items: center;
}
.name {
  flex: 1;
}
h1 {
  font-size: 21px;
  line-height: 1.2;
  letter-spacing: -0.02em;
}
.drop {
  display: grid;
  gap: 4px;
  justify-items: center;
  padding: 28px 24px;
  border: 1px dashed var(--border-strong);
  border-radius: 12px;
  background: var(--bg-surface);
  text-align: center;
}
.drop-icon {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  margin-bottom: 8px;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
  svg {
    width: 20px;
    height: 20px;
  }
}
h2 {
  font-size: var(--text-title);
}
.actions {
  --control-height: 32px;
  display: flex;
  gap: 8px;
  margin-top: 14px;
}
.lists {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  gap: 28px;
  @media (width < 760px) {
    grid-template-columns: minmax(0, 1fr);
  }
}
.lists :deep(h2) {
  margin-bottom: 8px;
}
</style>
