<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Profile } from '../../src-shared/ipc/listing.ts';
import { countOf } from '../../src-shared/wording.ts';

const TITLES = { values: 'Values', dates: 'Dates', lengths: 'Lengths' };

const { histogram } = defineProps<{ histogram: Profile['histogram'] }>();
const pointed = shallowRef<number>();
const tallest = computed(() => Math.max(...histogram.bins.map(({ rows }) => rows)));
const labels = computed(() =>
  histogram.bins.map(({ from, to, rows }) => `${from} to under ${to}: ${countOf(rows, 'row')}`),
);
</script>

<template>
  <section>
    <h3 class="caption">{{ TITLES[histogram.of] }}</h3>
    <div
      class="bars"
      role="img"
      :aria-label="`Histogram. ${labels.join('. ')}`"
      @pointerleave="pointed = undefined"
    >
      <span v-for="({ rows }, bin) in histogram.bins" :key="bin" class="bin" @pointerenter="pointed = bin">
        <span v-if="rows > 0" :style="{ height: `${(rows / tallest) * 100}%` }" />
      </span>
    </div>
    <p class="axis muted numeric">
      <span v-if="pointed !== undefined" class="truncate">{{ labels[pointed] }}</span>
      <template v-else>
        <span class="truncate">{{ histogram.bins[0].from }}</span>
        <span class="truncate">{{ histogram.bins.at(-1)?.to }}</span>
      </template>
    </p>
  </section>
</template>

<style scoped>
.bars {
  display: flex;
  gap: 2px;
  height: 72px;
  margin: 6px 0 2px;
  border-bottom: 1px solid var(--border-strong);
}
.bin {
  display: flex;
  flex: 1;
  align-items: flex-end;
  &:hover {
    background: var(--bg-hover);
  }
  span {
    flex: 1;
    min-height: 2px;
    border-radius: 2px 2px 0 0;
    background: var(--accent-solid);
  }
}
.axis {
  display: flex;
  justify-content: space-between;
  font-size: 11px;
}
</style>
