<script setup lang="ts">
import { Table2 } from '@lucide/vue';
import { computed } from 'vue';
import type { DestinationReport } from '../../src-shared/flow/run-report.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import { countOf, formatCount } from '../../src-shared/wording.ts';
import { openOutput } from '../browser/open-browser.ts';
import { useSelection } from '../stores/selection.ts';
import { formatShare } from '../ui/share.ts';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import type { Ending } from './balance.ts';

const MOST_IN_MENU = 200;

const props = defineProps<{
  task: string;
  endings: readonly Ending[];
  destinations: readonly DestinationReport[];
}>();
const selection = useSelection();

function placeName({ path, table }: DestinationReport): string {
  return table === undefined ? fileNameOf(path) : `${fileNameOf(path)} › ${table}`;
}

const bars = computed(() => {
  const total = props.endings.reduce((sum, { rows }) => sum + rows, 0);
  const places = Map.groupBy(
    props.destinations.filter(({ task }) => task === props.task),
    ({ component }) => component,
  );
  return props.endings.map((ending, index) => ({
    ...ending,
    share: total === 0 ? 0 : ending.rows / total,
    percent: formatShare(ending.rows, total),
    colour: { written: `--series-${(index % 6) + 1}`, redirected: '--danger', discarded: '--border-strong' }[
      ending.fate
    ],
    places: (ending.fate !== 'discarded' && places.get(ending.component)) || [],
  }));
});
</script>

<template>
  <ul class="endings" aria-label="Where the rows went">
    <li
      v-for="{ component, label, fate, rows, share, percent, colour, places } in bars"
      :key="`${fate} ${label}`"
    >
      <button
        type="button"
        class="name truncate"
        :title="`Go to ${component}`"
        @click="selection.reveal({ task, component })"
      >
        {{ label }}
      </button>
      <span class="track" aria-hidden="true">
        <span
          v-if="rows > 0"
          class="bar"
          :style="{ width: `${share * 100}%`, background: `var(${colour})` }"
        />
      </span>
      <span class="count numeric">{{ formatCount(rows) }}</span>
      <span class="count numeric muted">{{ percent }}</span>
      <span class="place">
        <UiButton
          v-if="places.length === 1"
          small
          variant="ghost"
          :icon="Table2"
          :title="places[0].path"
          :aria-label="`Open ${placeName(places[0])}`"
          @click="openOutput(places[0])"
        >
          <span class="truncate">{{ placeName(places[0]) }}</span>
        </UiButton>
        <UiMenu
          v-else-if="places.length > 1"
          :items="
            places
              .slice(0, MOST_IN_MENU)
              .map((place) => ({ label: placeName(place), run: () => openOutput(place) }))
          "
        >
          <UiButton small variant="ghost" :icon="Table2">{{ countOf(places.length, 'output') }}</UiButton>
        </UiMenu>
        <span v-if="fate !== 'written'" class="fate muted">{{ fate }}</span>
      </span>
    </li>
  </ul>
</template>

<style scoped>
.endings {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(40px, 1fr) auto auto fit-content(38%);
  column-gap: 14px;
  max-width: 1000px;
}
li {
  display: grid;
  grid-template-columns: subgrid;
  grid-column: 1 / -1;
  align-items: center;
  height: 26px;
}
.name:hover {
  text-decoration: underline;
}
.track {
  display: flex;
  height: 10px;
  border-radius: 3px;
  background: var(--bg-hover);
}
.bar {
  min-width: 2px;
  border-radius: inherit;
}
.count {
  text-align: right;
}
.place {
  display: flex;
  align-items: center;
  min-width: 0;
  .ui-button {
    flex: 0 1 auto;
    min-width: 0;
    color: var(--accent);
  }
}
.fate {
  padding-left: 8px;
  font-size: var(--text-small);
}
</style>
