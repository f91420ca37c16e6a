<script setup lang="ts">
import { ChevronRight, Search } from '@lucide/vue';
import { TreeItem as TreeRow, TreeRoot } from 'reka-ui';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { SNIPPET_TYPE } from '../expression-editor/snippets.ts';
import UiBadge from '../ui/UiBadge.vue';
import { searched, type TreeItem } from './tree-items.ts';

/** A double click, Enter or a drag puts an item into an expression. `open` are the groups that start open. */
const props = defineProps<{ label: string; items: readonly TreeItem[]; open: string[] }>();
const emit = defineEmits<{ insert: [snippet: string]; current: [item: TreeItem] }>();

const root = useTemplateRef('root');
const search = shallowRef('');
const shown = computed(() => searched(props.items, search.value));
const expanded = shallowRef(props.open);
watch(search, (text) => {
  expanded.value = text === '' ? props.open : shown.value.map(({ key }) => key);
  const first = shown.value.at(0)?.children?.[0];
  if (text !== '' && first) emit('current', first);
});

function insert(item: TreeItem | undefined): void {
  if (item?.snippet !== undefined) emit('insert', item.snippet);
}

function startDrag({ dataTransfer }: DragEvent, { snippet = '' }: TreeItem): void {
  dataTransfer?.setData(SNIPPET_TYPE, snippet);
}

/** A click on a column must not open it, or a double click would land on one of its values. */
function holdStill(event: CustomEvent<{ originalEvent: Event }>, item: TreeItem): void {
  if (item.snippet !== undefined && event.detail.originalEvent.type === 'click') event.preventDefault();
}

function enterTree(): void {
  root.value?.querySelector<HTMLElement>('[role=treeitem]')?.focus();
}
</script>

<template>
  <section ref="root" class="insert-tree" :aria-label="label">
    <label class="search">
      <Search class="muted" aria-hidden="true" />
      <input
        v-model="search"
        type="text"
        :aria-label="`Search ${label.toLowerCase()}`"
        :placeholder="`Search ${label.toLowerCase()}`"
        @keydown.down.prevent="enterTree"
        @keydown.enter.exact.prevent="search && insert(shown.at(0)?.children?.[0])"
      />
    </label>
    <TreeRoot
      v-if="shown.length > 0"
      v-slot="{ flattenItems }"
      v-model:expanded="expanded"
      class="tree"
      :items="shown"
      :get-key="(item) => item.key"
      :aria-label="label"
    >
      <TreeRow
        v-for="{ _id, bind, level, hasChildren, value: item } in flattenItems"
        v-slot="{ isExpanded, handleToggle }"
        :key="_id"
        v-bind="bind"
        class="item"
        :style="{ paddingLeft: `${level * 14 - 8}px` }"
        :draggable="item.snippet !== undefined"
        @select.prevent
        @toggle="holdStill($event, item)"
        @focus="emit('current', item)"
        @dblclick="insert(item)"
        @keydown.enter.exact.prevent="insert(item)"
        @dragstart="startDrag($event, item)"
      >
        <span
          class="twisty"
          :class="{ open: isExpanded }"
          @click.stop="hasChildren && handleToggle()"
          @dblclick.stop
        >
          <ChevronRight v-if="hasChildren" aria-hidden="true" />
        </span>
        <span
          class="truncate name"
          :class="[item.token ? ['mono', item.token] : 'caption', { typed: item.type }]"
          >{{ item.label }}</span
        >
        <span v-if="item.type" class="muted type">{{ item.type }}</span>
        <UiBadge v-if="item.entry?.isAddition" tone="info" title="SSIS does not have this function"
          >Sluice</UiBadge
        >
        <span v-if="item.detail" class="muted truncate detail" :title="item.description">{{
          item.detail
        }}</span>
      </TreeRow>
    </TreeRoot>
    <p v-else class="muted none">{{ search ? 'Nothing has that name.' : '' }}</p>
  </section>
</template>

<style scoped>
.insert-tree {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}
.search {
  display: flex;
  flex: none;
  gap: 6px;
  align-items: center;
  height: 30px;
  padding: 0 12px;
  border-bottom: 1px solid var(--border);
  &:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  input {
    flex: 1;
    min-width: 0;
    border: 0;
    background: none;
    outline: none;
  }
}
.tree {
  flex: 1;
  padding: 4px;
  overflow: auto;
}
.item {
  display: flex;
  gap: 8px;
  align-items: center;
  height: 22px;
  padding-right: 8px;
  border-radius: 4px;
  outline-offset: -2px;
  &:hover {
    background: var(--bg-hover);
  }
  &:focus {
    background: var(--accent-soft);
  }
}
.twisty {
  display: flex;
  flex: 0 0 16px;
  margin-right: -6px;
  color: var(--text-muted);
  &.open {
    rotate: 90deg;
  }
}
.typed {
  min-width: 28%;
}
.type {
  flex: none;
  min-width: 17%;
  font-size: 11px;
}
.detail {
  flex: 1 1 0;
  font-size: var(--text-small);
}
.none {
  padding: 8px 12px;
}
</style>
