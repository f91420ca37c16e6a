<script setup lang="ts" generic="Row">
import { shallowRef } from 'vue';
import { formatCount } from '../../../src-shared/wording.ts';
import UiButton from '../../ui/UiButton.vue';

/** A table of fields; the slot gives the cells of a row. A heading may name its width: "Order:80px". */
defineProps<{ label: string; headings: readonly string[]; rows: readonly Row[] }>();
defineSlots<{ default(props: { row: Row; index: number }): unknown }>();

/** Thousands of selects at once would freeze the window. */
const PAGE = 100;
const most = shallowRef(PAGE);

defineExpose({ showAll: () => void (most.value = Infinity) });
</script>

<template>
  <div class="field-table">
    <table v-if="rows.length > 0" :aria-label="label">
      <thead>
        <tr>
          <th
            v-for="[text, width] in headings.map((each) => each.split(/:(?=\d+(?:px|%)$)/))"
            :key="text"
            class="caption truncate"
            :style="{ width }"
            scope="col"
          >
            <template v-if="text">{{ text }}</template>
            <span v-else class="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows.slice(0, most)" :key="index">
          <slot :row :index />
        </tr>
      </tbody>
    </table>
    <UiButton v-if="rows.length > most" small @click="most += PAGE">
      Show more ({{ formatCount(rows.length - most) }} left)
    </UiButton>
  </div>
</template>

<style scoped>
.field-table:not(:has(table)) {
  display: none;
}
table {
  width: calc(100% + 6px);
  margin: 0 -3px;
  border-collapse: collapse;
  table-layout: fixed;
}
th {
  padding: 0 3px 2px;
  text-align: left;
}
:deep(td) {
  height: calc(var(--control-height) + 6px);
  padding: 3px;
}
:deep(select) {
  text-overflow: ellipsis;
}
</style>
