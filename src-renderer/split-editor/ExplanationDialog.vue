<script setup lang="ts">
import { ArrowRight } from '@lucide/vue';
import { computed } from 'vue';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import type { RowOfOutput } from '../../src-shared/ipc/subjects/preview.ts';
import { formatCount, quoted } from '../../src-shared/wording.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import DataGrid from '../grid/DataGrid.vue';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import UiDialog from '../ui/UiDialog.vue';
import UiNotice from '../ui/UiNotice.vue';
import UiSpinner from '../ui/UiSpinner.vue';
import ExplainedCases from './ExplainedCases.vue';
import PartValues from './PartValues.vue';

const props = defineProps<{ request: RowOfOutput }>();
const emit = defineEmits<{ close: [] }>();

const { result, error } = useLatest(() => props.request, api.preview.explain);
const origin = computed(() => {
  if (!result.value) return undefined;
  const { source, steps } = result.value;
  return source
    ? `${source.unit === 'line' ? 'Line' : 'Row'} ${formatCount(source.number)} of ${fileNameOf(source.file)}`
    : `The row can be followed back as far as ${quoted(steps[0].component)}, which reorders or combines rows. Preview the path into it to go further.`;
});
</script>

<template>
  <UiDialog
    title="Why is this row here?"
    size="large"
    ok-label="Close"
    :has-cancel="false"
    @ok="emit('close')"
    @cancel="emit('close')"
  >
    <UiNotice v-if="error" tone="warning">{{ inEditorWords(error) }}</UiNotice>
    <p v-else-if="!result" class="waiting muted"><UiSpinner label="Working" /> Reading up to this row…</p>
    <template v-else>
      <div class="row"><DataGrid label="The row" v-bind="result.row" /></div>
      <ol class="steps">
        <li v-for="(step, index) in result.steps" :key="step.component">
          <h3>
            {{ step.component }}
            <span v-if="step.title !== step.component" class="muted kind">{{ step.title }}</span>
            <template v-if="step.output !== undefined">
              <ArrowRight class="muted" role="img" aria-label="sent it to" />
              <span class="output">{{ step.output }}</span>
            </template>
          </h3>
          <template v-if="index === 0">
            <p class="selectable">{{ origin }}</p>
            <code v-if="result.source?.text" class="line selectable">{{ result.source.text }}</code>
          </template>
          <ExplainedCases v-if="step.cases?.length" :cases="step.cases" />
          <div v-for="{ name, parts } in step.derived" :key="name">
            <span class="caption">{{ name }}</span>
            <PartValues :parts />
          </div>
        </li>
      </ol>
    </template>
  </UiDialog>
</template>

<style scoped>
.waiting,
h3 {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: center;
}
.row {
  display: flex;
  flex: none;
  flex-direction: column;
  height: 68px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
}
.steps > li {
  position: relative;
  display: grid;
  gap: 6px;
  padding: 0 0 16px 22px;
  &::before,
  &:not(:last-child)::after {
    position: absolute;
    content: '';
  }
  &::before {
    top: 5px;
    width: 9px;
    height: 9px;
    border: 2px solid var(--accent);
    border-radius: 50%;
  }
  &::after {
    inset: 18px auto -1px 4px;
    width: 1px;
    background: var(--border-strong);
  }
  &:last-child {
    padding-bottom: 0;
  }
}
.kind {
  font-weight: 400;
}
.output {
  color: var(--accent);
}
.line {
  padding: 6px 10px;
  border-radius: var(--radius);
  background: var(--bg-sunken);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
