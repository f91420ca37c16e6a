<script setup lang="ts" generic="Value">
import { Search } from '@lucide/vue';
import {
  ListboxContent,
  ListboxFilter,
  ListboxGroup,
  ListboxGroupLabel,
  ListboxItem,
  ListboxRoot,
} from 'reka-ui';
import { computed, nextTick, shallowRef, useId, useTemplateRef } from 'vue';
import type { Choice } from './choice.ts';

/** Type to narrow the list; the arrow keys and Enter, or a click, choose. */
const props = defineProps<{ choices: readonly Choice<Value>[]; label: string; draggable?: boolean }>();
const emit = defineEmits<{ choose: [value: Value]; drag: [value: Value, event: DragEvent] }>();

const id = useId();
const search = shallowRef('');
const listbox = useTemplateRef<{ highlightItem(value: number): void }>('listbox');
const box = useTemplateRef('box');

/** Labels that start with the text come first, then those that hold it, then the rest that mention it. */
const matches = computed(() => {
  const wanted = search.value.trim().toLowerCase();
  const ranked = props.choices.map((choice, index) => {
    const label = choice.label.toLowerCase();
    const more = `${choice.detail ?? ''} ${choice.description ?? ''}`.toLowerCase();
    const tests = [label === wanted, label.startsWith(wanted), label.includes(wanted), more.includes(wanted)];
    return { choice, index, rank: tests.indexOf(true) };
  });
  return ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank);
});
const groups = computed(() =>
  Map.groupBy(matches.value, ({ choice }) => (search.value ? undefined : choice.group)),
);

async function highlightFirst(): Promise<void> {
  await nextTick();
  if (matches.value.length > 0) listbox.value?.highlightItem(matches.value[0].index);
}

function choose(value: Value): void {
  search.value = '';
  emit('choose', value);
}

defineExpose({ focus: () => box.value?.querySelector('input')?.focus() });
</script>

<template>
  <ListboxRoot ref="listbox" class="ui-search-list">
    <div ref="box" class="search">
      <Search aria-hidden="true" />
      <ListboxFilter
        v-model="search"
        class="ui-field"
        role="combobox"
        :aria-expanded="matches.length > 0"
        :aria-controls="id"
        :aria-label="`Search ${label}`"
        placeholder="Search"
        @focus="highlightFirst"
      />
    </div>
    <ListboxContent v-show="matches.length > 0" :id class="list" :aria-label="label">
      <ListboxGroup v-for="[group, members] in groups" :key="group ?? ''">
        <ListboxGroupLabel class="caption" :hidden="!group">{{ group ?? label }}</ListboxGroupLabel>
        <ListboxItem
          v-for="{ choice, index } in members"
          :key="index"
          class="row"
          :value="index"
          :title="choice.description"
          :data-tone="choice.tone"
          :draggable
          @select.prevent="choose(choice.value)"
          @dragstart="emit('drag', choice.value, $event)"
        >
          <component :is="choice.icon" v-if="choice.icon" aria-hidden="true" />
          <span class="label truncate">{{ choice.label }}</span>
          <span v-if="choice.detail" class="detail muted truncate">{{ choice.detail }}</span>
        </ListboxItem>
      </ListboxGroup>
    </ListboxContent>
    <p v-if="matches.length === 0" class="none muted" role="status">Nothing matches.</p>
  </ListboxRoot>
</template>

<style scoped>
.ui-search-list {
  display: flex;
  flex-direction: column;
  gap: 6px;
  min-height: 0;
}
.search {
  position: relative;
  svg {
    position: absolute;
    top: 6px;
    left: 8px;
    color: var(--text-muted);
  }
  input {
    padding-left: 30px;
  }
}
.list {
  overflow: auto;
}
.caption {
  padding: 8px 8px 2px;
}
.row {
  display: flex;
  gap: 8px;
  align-items: center;
  height: var(--control-height);
  padding: 0 8px;
  border-radius: var(--radius);
  outline: none;
  svg {
    color: var(--tone, var(--text-muted));
  }
  &[draggable='true'] {
    cursor: grab;
  }
  &:hover {
    background: var(--bg-hover);
  }
  .ui-search-list:focus-within &[data-highlighted] {
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent) inset;
  }
}
.detail {
  flex: 1;
  font-size: var(--text-small);
  text-align: right;
}
.none {
  padding: 8px;
}
</style>
