<script setup lang="ts">
import { computed } from 'vue';
import type { FlatFileSource } from '../../../src-shared/flow/components/flat-file-source.ts';
import { entryOf } from '../../../src-shared/names.ts';
import { unlessEmpty, withKey } from '../fields/editable.ts';
import { useComponentDraft } from '../frame/component-draft.ts';
import ColumnErrors from './ColumnErrors.vue';
import ErrorsPage from './ErrorsPage.vue';

defineProps<{ errors: string }>();
const { component, check } = useComponentDraft();
const source = component as Pick<FlatFileSource, 'columnDispositions'>;

const columns = computed(() => {
  const found = check.value?.outputs?.[0].columns.map(({ name }) => name) ?? [];
  const names = new Set([...found, ...Object.keys(source.columnDispositions ?? {})]);
  names.delete('__proto__'); // A flow file cannot hold it as a key.
  return Array.from(names, (name) => ({ name, ...entryOf(source.columnDispositions, name) }));
});

function handle(index: number, fault: string, disposition: unknown): void {
  const { name, ...own } = columns.value[index];
  source.columnDispositions = unlessEmpty(
    withKey(source.columnDispositions, name, unlessEmpty(withKey(own, fault, disposition))),
  );
}
</script>

<template>
  <ErrorsPage
    :errors="`${errors} A truncation is a value too long for its type.`"
    ignored="A value that does not fit becomes NULL, and is counted."
    truncates
  />
  <ColumnErrors :columns @change="handle" />
</template>
