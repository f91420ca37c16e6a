<script setup lang="ts">
import { X } from '@lucide/vue';
import {
  TagsInputInput,
  TagsInputItem,
  TagsInputItemDelete,
  TagsInputItemText,
  TagsInputRoot,
} from 'reka-ui';
import { useFormRow } from '../../ui/form-row.ts';

/** Short texts as chips. Enter, a comma or leaving the field adds one. */
defineProps<{ placeholder: string }>();
const items = defineModel<string[]>({ required: true });
const row = useFormRow();
</script>

<template>
  <TagsInputRoot v-model="items" class="list-field ui-field" add-on-blur add-on-paste>
    <TagsInputItem v-for="item in items" :key="item" :value="item" class="chip" role="group">
      <TagsInputItemText class="mono" />
      <TagsInputItemDelete><X aria-hidden="true" /></TagsInputItemDelete>
    </TagsInputItem>
    <TagsInputInput v-bind="row" :placeholder="items.length > 0 ? '' : placeholder" />
  </TagsInputRoot>
</template>

<style scoped>
.list-field {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  align-items: center;
  height: auto;
  min-height: var(--control-height);
  padding: 2px 4px;
  &:focus-within {
    outline: 2px solid var(--accent);
  }
}
.chip {
  display: flex;
  gap: 2px;
  align-items: center;
  padding: 1px 3px 1px 6px;
  border-radius: 4px;
  background: var(--bg-active);
  &[data-state='active'] {
    outline: 2px solid var(--accent);
  }
  button {
    display: flex;
    color: var(--text-muted);
  }
  svg {
    width: 13px;
  }
}
input {
  flex: 1;
  min-width: 60px;
  padding: 0 4px;
  border: 0;
  background: none;
  outline: none;
}
</style>
