<script setup lang="ts">
import { Check, Play, Search } from '@lucide/vue';
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { buildSplitFlow } from '../../src-shared/flow/split-flow.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import type { DataFile } from '../../src-shared/ipc/subjects/preview.ts';
import { openBrowser } from '../browser/open-browser.ts';
import { mayDiscard } from '../documents/saving.ts';
import { api } from '../ipc/api.ts';
import { askOnEscape } from '../split-editor/ask-on-escape.ts';
import { isUnused } from '../split-editor/split-draft.ts';
import { useCommand } from '../stores/commands.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';
import { useRun } from '../stores/run.ts';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import { firstAnswers, recipeOf } from './answers.ts';
import ConditionsStep from './ConditionsStep.vue';
import DestinationStep from './DestinationStep.vue';
import SourceStep from './SourceStep.vue';

const { path, file } = defineProps<{ path: string; file: DataFile }>();
const emit = defineEmits<{ close: [] }>();

const STEPS = [
  {
    title: 'Preview',
    view: SourceStep,
    hint: 'Check that the rows look right.',
    obstacle: 'The file cannot be read yet.',
  },
  {
    title: 'Conditions',
    view: ConditionsStep,
    hint: 'Each case gets an output of its own. With none, every row is copied.',
    obstacle: 'Finish or remove each case to go on.',
  },
  { title: 'Destination', view: DestinationStep, hint: '', obstacle: '' },
];

const dialogs = useDialogs();
const answers = ref(firstAnswers(path, file));
const step = shallowRef(0);
const isReady = shallowRef(false);
const isLast = computed(() => step.value === STEPS.length - 1);
const hasCases = computed(() => !answers.value.split.cases.every(isUnused));

let isFinishing = false;

// A database or a workbook is ready only after the dialog has opened, when Next could not yet take the focus.
const next = useTemplateRef('next');
watch(
  isReady,
  () => {
    if (step.value === 0 && !document.activeElement?.closest('[role=dialog]')) next.value?.$el.focus();
  },
  { flush: 'post' },
);

async function finish(then?: () => Promise<void>): Promise<void> {
  if (isFinishing) return;
  isFinishing = true;
  const [exists, mayGo] = await Promise.all([
    api.preview.exists(recipeOf(answers.value).target.path),
    mayDiscard(),
  ]).finally(() => (isFinishing = false));
  if (!mayGo) return;
  // Through JSON, as a flow from a file comes: without proxies, and without keys that hold nothing.
  const flow = JSON.parse(JSON.stringify(buildSplitFlow(recipeOf(answers.value, exists))));
  useDocument().load({ flow, path: null }, 'unsaved');
  emit('close');
  await nextTick();
  await then?.();
}

const finishAndRun = (): Promise<void> => finish(useRun().start);
useCommand('run', finishAndRun, {
  inDialogs: true,
  enabled: () => isLast.value && isReady.value && dialogs.openCount === 1,
});
askOnEscape(
  () => hasCases.value,
  () => emit('close'),
);
</script>

<template>
  <UiDialog :title="fileNameOf(path)" size="full" @cancel="emit('close')">
    <component :is="STEPS[step].view" v-model="answers" v-model:is-ready="isReady" />
    <template #aside>
      <ol class="steps" aria-label="Steps">
        <li
          v-for="({ title }, index) in STEPS"
          :key="title"
          :aria-current="index === step ? 'step' : undefined"
        >
          <span class="mark" aria-hidden="true"
            ><Check v-if="index < step" /><template v-else>{{ index + 1 }}</template></span
          >
          <span class="title">{{ title }}</span>
        </li>
      </ol>
      <span class="muted truncate hint">{{ STEPS[step][isReady ? 'hint' : 'obstacle'] }}</span>
    </template>
    <template #actions>
      <UiButton
        v-if="step === 0"
        :icon="Search"
        @click="openBrowser({ path, table: answers.table, connection: answers.connection })"
        >Just Browse</UiButton
      >
      <UiButton v-else @click="step--">Back</UiButton>
      <UiButton v-if="isLast" :disabled="!isReady" @click="finish()">Create Flow</UiButton>
      <UiButton
        ref="next"
        variant="primary"
        autofocus
        :icon="isLast ? Play : undefined"
        :disabled="!isReady"
        @click="isLast ? finishAndRun() : step++"
      >
        {{ isLast ? 'Create and Run' : step === 1 && !hasCases ? 'Skip' : 'Next' }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.steps,
li {
  display: flex;
  gap: 6px;
  align-items: center;
}
.steps {
  gap: 16px;
  color: var(--text-muted);
}
.mark {
  display: grid;
  place-items: center;
  width: 20px;
  height: 20px;
  border-radius: 50%;
  background: var(--bg-active);
  font-size: 11px;
  font-weight: 600;
  svg {
    width: 12px;
    height: 12px;
    stroke-width: 3;
  }
}
[aria-current] {
  color: var(--text);
  font-weight: 600;
  .mark {
    background: var(--accent-solid);
    color: var(--text-on-solid);
  }
}
.hint {
  margin: 0 8px 0 auto;
}
@media (max-width: 900px) {
  .steps {
    gap: 4px;
  }
  li:not([aria-current]) .title {
    display: none;
  }
}
</style>
