<script setup lang="ts">
import { computed } from 'vue';
import type { Failure } from '../../src-shared/flow/run-report.ts';
import { formatCount } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import CellText from '../grid/CellText.vue';
import { useSelection } from '../stores/selection.ts';
import { SEVERITY_TONES } from '../ui/tones.ts';
import UiButton from '../ui/UiButton.vue';
import UiNotice from '../ui/UiNotice.vue';

const { problem } = defineProps<{ problem: Failure }>();
const selection = useSelection();
const rowName = computed(
  () => problem.row && `${problem.row.unit === 'line' ? 'Line' : 'Row'} ${formatCount(problem.row.number)}`,
);
</script>

<template>
  <div class="run-problem">
    <UiNotice :tone="SEVERITY_TONES[problem.severity]">
      {{ inEditorWords(problem.message) }}
      <template v-if="problem.task !== undefined" #actions>
        <UiButton small @click="selection.reveal({ task: problem.task, component: problem.component })">
          Go to {{ problem.component ?? problem.task }}
        </UiButton>
      </template>
    </UiNotice>
    <dl v-if="problem.row" class="selectable" :aria-label="rowName" tabindex="0">
      <div
        v-for="({ column, text }, index) in problem.row.cells"
        :key="index"
        :class="{ faulty: column === problem.row.column }"
      >
        <dt class="caption truncate">{{ column }}</dt>
        <dd class="truncate" :title="text ?? undefined"><CellText :cell="text" /></dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.run-problem {
  display: grid;
  gap: 8px;
}
dl {
  display: flex;
  overflow-x: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  div {
    flex: none;
    max-width: 320px;
    padding: 4px 12px;
    border-right: 1px solid var(--border);
  }
}
.faulty {
  background: var(--danger-soft);
  color: var(--danger);
  dt {
    color: inherit;
  }
}
</style>
