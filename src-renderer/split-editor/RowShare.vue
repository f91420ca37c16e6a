<script setup lang="ts">
import { formatCount } from '../../src-shared/wording.ts';
import { formatShare } from '../ui/share.ts';

/** Some `rows` out of `total`, as a number, a bar and a percentage. */
defineProps<{ rows: number; total: number; isSample?: boolean }>();
</script>

<template>
  <span class="row-share numeric" :class="{ sample: isSample }">
    <span class="rows">{{ formatCount(rows) }}</span>
    <span class="visually-hidden"> {{ isSample ? 'of the sample' : 'of all rows' }}, </span>
    <span class="bar" aria-hidden="true"
      ><span :style="{ width: rows ? `max(2px, ${(100 * rows) / total}%)` : 0 }"
    /></span>
    <span class="muted percent">{{ formatShare(rows, total) }}</span>
  </span>
</template>

<style scoped>
.row-share {
  position: relative;
  display: grid;
  grid-template-columns: 1fr minmax(0, 32%) 44px;
  gap: 8px;
  align-items: center;
  height: var(--control-height);
  text-align: right;
}
.rows {
  font-weight: 600;
}
.bar {
  display: flex;
  height: 6px;
  overflow: hidden;
  border-radius: 3px;
  background: var(--bg-active);
  > span {
    background: var(--bar, var(--accent));
    transition: width 0.15s;
  }
}
.percent {
  font-size: var(--text-small);
}
.sample {
  .rows {
    color: var(--text-muted);
    font-weight: 400;
  }
  .bar > span {
    opacity: 0.45;
  }
}
</style>
