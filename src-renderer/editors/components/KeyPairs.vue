<script setup lang="ts" generic="Pair extends Record<string, string>">
import { indexOfName } from '../../../src-shared/names.ts';
import { nextColumn } from '../fields/choice.ts';
import ColumnSelect from '../fields/ColumnSelect.vue';
import FlagField from '../fields/FlagField.vue';
import RowsField from '../fields/RowsField.vue';

/** Columns of two sides that must be equal. A side's `key` is its key in each pair. */
const { sides } = defineProps<{
  sides: readonly { key: string; title: string; columns: readonly { name: string }[] | undefined }[];
}>();
const pairs = defineModel<Pair[]>({ required: true });
const matchNulls = defineModel<boolean | undefined>('matchNulls', { default: undefined });

/** Columns of one name are the likeliest key. */
function newPair(): Pair {
  const [ours, theirs] = sides;
  const theirNames = theirs.columns?.map(({ name }) => name) ?? [];
  const used = pairs.value.map((pair) => pair[ours.key]);
  const twin = ours.columns?.find(
    ({ name }) => !used.includes(name) && indexOfName(theirNames, name) >= 0,
  )?.name;
  const names =
    twin === undefined
      ? [nextColumn(ours.columns, used), '']
      : [twin, theirNames[indexOfName(theirNames, twin)]];
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-assertion -- the linter cannot see a component's generics
  return { [ours.key]: names[0], [theirs.key]: names[1] } as Pair;
}
</script>

<template>
  <RowsField
    v-slot="{ row, number, set }"
    v-model="pairs"
    noun="key"
    :headings="sides.map(({ title }) => title)"
    :create="newPair"
  >
    <td v-for="{ key, title, columns } in sides" :key>
      <ColumnSelect
        :model-value="row[key]"
        :columns
        :aria-label="`${title} of key ${number}`"
        @update:model-value="set({ ...pairs[number - 1], [key]: $event })"
      />
    </td>
  </RowsField>
  <FlagField v-if="pairs.length > 0" v-model="matchNulls" label="A NULL key matches a NULL key" />
</template>
