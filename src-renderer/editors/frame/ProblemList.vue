<script setup lang="ts">
import { computed } from 'vue';
import type { Problem } from '../../../src-shared/flow/problem.ts';
import { SEVERITY_TONES, TONE_ICONS } from '../../ui/tones.ts';
import { inEditorWords } from '../editor-wording.ts';

const { problems } = defineProps<{ problems: readonly Problem[] }>();

const ordered = computed(() =>
  Object.keys(SEVERITY_TONES).flatMap((severity) => problems.filter((each) => each.severity === severity)),
);
</script>

<template>
  <section
    class="problem-list"
    aria-label="Problems"
    aria-live="polite"
    :tabindex="ordered.length > 0 ? 0 : undefined"
  >
    <p v-for="{ severity, message } in ordered" :key="message" :data-tone="SEVERITY_TONES[severity]">
      <component :is="TONE_ICONS[SEVERITY_TONES[severity]]" role="img" :aria-label="severity" />
      <span class="selectable">{{ inEditorWords(message) }}</span>
    </p>
  </section>
</template>

<style scoped>
.problem-list {
  display: grid;
  flex: none;
  gap: 4px;
  max-height: 36%;
  overflow: auto;
  outline-offset: -2px;
  &:has(p) {
    padding: 10px 14px;
    background: var(--bg-app);
    border-top: 1px solid var(--border);
  }
}
p {
  display: flex;
  gap: 8px;
  overflow-wrap: anywhere;
}
svg {
  margin-top: 1px;
  color: var(--tone);
}
[data-tone='info'] {
  color: var(--text-muted);
}
</style>
