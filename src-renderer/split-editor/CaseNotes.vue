<script setup lang="ts">
import { ArrowUp, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { CaseCount } from '../../src-shared/ipc/live-counts.ts';
import { countOf, formatCount, quoted } from '../../src-shared/wording.ts';
import { TONE_ICONS } from '../ui/tones.ts';
import UiButton from '../ui/UiButton.vue';

/** What the counts say about one case. `nameAt` names the cases that `count` refers to. */
const { count, isSample, nameAt } = defineProps<{
  count: CaseCount;
  isSample: boolean;
  nameAt: (index: number) => string;
}>();
const emit = defineEmits<{ moveAbove: [index: number]; relax: [condition: string] }>();

const MOST_TAKERS_NAMED = 3;

const noun = computed(() => (isSample ? 'sample row' : 'row'));
const shadow = computed(() => {
  const takers = count.lostTo.toSorted((a, b) => b.rows - a.rows);
  if (takers.length === 0) return undefined;
  const total = takers.reduce((sum, { rows }) => sum + rows, 0);
  const lost = `${count.rows === 0 ? `Takes no ${noun.value}s. ` : ''}Loses ${countOf(total, noun.value)}`;
  if (takers.length === 1) return `${lost} to ${quoted(nameAt(takers[0].index))}, which comes first.`;
  const named = takers
    .slice(0, MOST_TAKERS_NAMED)
    .map(({ index, rows }) => `${formatCount(rows)} to ${quoted(nameAt(index))}`);
  const others = takers.length - named.length;
  return `${lost} to earlier cases: ${named.join(', ')}${others > 0 ? `, and the rest to ${countOf(others, 'other')}` : ''}.`;
});
</script>

<template>
  <p v-if="count.failure" class="note" data-tone="danger">
    <component :is="TONE_ICONS.danger" aria-hidden="true" />
    <span>A run would fail at {{ count.failure }}</span>
  </p>
  <p v-if="shadow" class="note" :data-tone="count.rows === 0 ? 'warning' : 'neutral'">
    <component :is="count.rows === 0 ? TONE_ICONS.warning : TONE_ICONS.info" aria-hidden="true" />
    <span>{{ shadow }}</span>
    <UiButton
      small
      :icon="ArrowUp"
      :title="`Move above ${quoted(nameAt(count.lostTo[0].index))}`"
      @click="emit('moveAbove', count.lostTo[0].index)"
      >Move up</UiButton
    >
  </p>
  <p v-else-if="count.rows === 0 && !count.nearMiss" class="note" data-tone="warning">
    <component :is="TONE_ICONS.warning" aria-hidden="true" />
    <span>Takes no {{ noun }}s.</span>
  </p>
  <p v-if="count.nearMiss" class="note" data-tone="warning">
    <component :is="TONE_ICONS.warning" aria-hidden="true" />
    <span>
      {{ count.rows === 0 && !shadow ? `Takes no ${noun}s.` : '' }}
      {{ countOf(count.nearMiss.rows, noun) }} in the default output would match if case or outer spaces were
      ignored.
    </span>
    <UiButton
      small
      :icon="WandSparkles"
      :title="`Change to ${count.nearMiss.condition}`"
      @click="emit('relax', count.nearMiss.condition)"
      >Ignore case and spaces</UiButton
    >
  </p>
</template>

<style scoped>
.note {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 2px 6px;
  align-items: center;
  padding-left: 20px;
  margin-top: 3px;
  color: var(--tone);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
  > span {
    padding: 3px 0;
  }
  > svg {
    position: absolute;
    top: 5px;
    left: 0;
    width: 14px;
    height: 14px;
  }
  > button {
    color: var(--text);
  }
}
</style>
