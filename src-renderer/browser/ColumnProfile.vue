<script setup lang="ts">
import { computed } from 'vue';
import { formatType, TYPE_KINDS } from '../../src-shared/data/types.ts';
import type { Listing } from '../../src-shared/ipc/listing.ts';
import type { Cell } from '../../src-shared/ipc/page.ts';
import type { Pane } from '../../src-shared/ipc/subjects/browse.ts';
import { formatCount } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import CellText from '../grid/CellText.vue';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiNotice from '../ui/UiNotice.vue';
import ProfileHistogram from './ProfileHistogram.vue';

const props = defineProps<{ pane: Pane; listing: Listing; column: number; isWaiting: boolean }>();
defineEmits<{ keep: [cell: Cell] }>();
const heading = computed(() => props.listing.columns.at(props.column));
const { result, progress, error, isLoading } = useLatest(
  () => (props.isWaiting ? undefined : { pane: props.pane, id: props.listing.id, column: props.column }),
  api.browse.profile,
  { debounce: 80 },
);
const counts = computed(() => {
  if (!result.value) return [];
  const { rows, nulls, empties, withOuterSpaces, distinct, hasMoreDistinct } = result.value;
  return [
    ['Rows', formatCount(rows)],
    ['Distinct', `${hasMoreDistinct ? 'over ' : ''}${formatCount(distinct)}`],
    ['NULL', formatCount(nulls)],
    ['Empty text', formatCount(empties)],
    ['Outer spaces', formatCount(withOuterSpaces)],
  ];
});
</script>

<template>
  <section class="column-profile" aria-label="Column profile" tabindex="0">
    <div>
      <h2 class="truncate">{{ heading?.name }}</h2>
      <p v-if="heading?.type" class="muted type">
        {{ formatType(heading.type) }}, {{ TYPE_KINDS[heading.type.kind].description }}
      </p>
    </div>
    <progress v-if="isLoading || isWaiting" :value="progress" aria-label="Profiling" />
    <UiNotice v-else-if="error" tone="danger">{{ inEditorWords(error) }}</UiNotice>
    <template v-else-if="result">
      <ProfileHistogram v-if="result.histogram.bins.length > 1" :histogram="result.histogram" />
      <dl class="numeric selectable">
        <div v-for="[name, text] in counts" :key="name">
          <dt>{{ name }}</dt>
          <dd>{{ text }}</dd>
        </div>
        <template v-if="result.least !== null">
          <div>
            <dt>Least</dt>
            <dd class="truncate"><CellText :cell="result.least" /></dd>
          </div>
          <div>
            <dt>Greatest</dt>
            <dd class="truncate"><CellText :cell="result.greatest" /></dd>
          </div>
        </template>
        <div v-if="result.mean !== undefined">
          <dt>Mean</dt>
          <dd class="mono">{{ Number(result.mean.toPrecision(8)) }}</dd>
        </div>
      </dl>
      <section v-if="result.commonest.length > 0">
        <h3 class="caption">Commonest</h3>
        <button
          v-for="({ cell, rows }, index) in result.commonest"
          :key="index"
          type="button"
          class="common"
          title="Keep rows with this value"
          :disabled="typeof cell !== 'string'"
          :style="{ '--share': `${(rows / result.rows) * 100}%` }"
          @click="$emit('keep', cell)"
        >
          <CellText class="truncate" :cell /><span class="numeric">{{ formatCount(rows) }}</span>
        </button>
      </section>
    </template>
  </section>
</template>

<style scoped>
.column-profile {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
  align-content: start;
  width: min(270px, 45%);
  padding: 12px 14px;
  overflow: auto;
  border-left: 1px solid var(--border);
  outline-offset: -2px;
}
.type {
  font-size: var(--text-small);
}
progress {
  width: 100%;
  accent-color: var(--accent-solid);
}
dl div,
.common {
  display: flex;
  gap: 12px;
  align-items: center;
  justify-content: space-between;
  height: 22px;
}
dt {
  flex: none;
  color: var(--text-muted);
}
.common {
  width: 100%;
  height: 24px;
  margin-top: 2px;
  padding: 0 6px;
  border-radius: 4px;
  background: linear-gradient(to right, var(--accent-soft) var(--share), transparent 0);
  &:enabled:hover {
    background-color: var(--bg-hover);
  }
}
</style>
