<script setup lang="ts">
import { countOf, formatCount, quoted } from '../../src-shared/wording.ts';
import { type Balance, type Change, FATES, rowsWith } from './balance.ts';

defineProps<{ balance: Balance }>();

function wordsFor({ component, rows, cause }: Change): string {
  if (cause === 'unexplained') return `unaccounted for at ${quoted(component)}`;
  if (cause === 'copied') return `copied by ${quoted(component)}`;
  return `${rows > 0 ? 'more' : 'fewer'} as ${quoted(component)} combines rows`;
}
</script>

<template>
  <p class="equation numeric selectable" :aria-description="`${countOf(balance.read, 'row')} accounted for`">
    <span
      ><b>{{ formatCount(balance.read) }}</b> read{{ ' ' }}</span
    >
    <span v-for="(change, index) in balance.changes" :key="index" :class="change.cause">
      {{ change.rows > 0 ? '+' : '−' }} <b>{{ formatCount(Math.abs(change.rows)) }}</b> {{ wordsFor(change)
      }}{{ ' ' }}
    </span>
    <span v-for="(fate, index) in FATES" :key="fate">
      {{ index === 0 ? '=' : '+' }} <b>{{ formatCount(rowsWith(fate, balance)) }}</b> {{ fate }}{{ ' ' }}
    </span>
  </p>
</template>

<style scoped>
.equation {
  color: var(--text-muted);
  word-spacing: 2px;
}
b {
  color: var(--text);
  font-size: var(--text-title);
  font-weight: 600;
}
.unexplained {
  color: var(--danger);
}
</style>
