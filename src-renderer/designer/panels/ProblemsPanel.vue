<script setup lang="ts">
import { CircleCheck } from '@lucide/vue';
import { computed } from 'vue';
import type { Problem } from '../../../src-shared/flow/problem.ts';
import { useCheck } from '../../stores/check.ts';
import { useSelection } from '../../stores/selection.ts';
import { useWorkbench } from '../../stores/workbench.ts';
import { SEVERITY_TONES, TONE_ICONS } from '../../ui/tones.ts';
import UiEmptyState from '../../ui/UiEmptyState.vue';
import { openTask } from '../control-flow/actions.ts';
import { editComponent } from '../data-flow/actions.ts';

const check = useCheck();
const ordered = computed(() =>
  Object.keys(SEVERITY_TONES).flatMap((severity) =>
    check.problems.filter((each) => each.severity === severity),
  ),
);

/** A problem with no place is in a variable or a parameter, or about the flow as a whole. */
function goTo({ task, component, severity }: Problem): void {
  if (task !== undefined) useSelection().reveal({ task, component });
  else if (severity === 'error') useWorkbench().showSidebar('variables');
}

async function open({ task, component }: Problem): Promise<void> {
  if (task !== undefined) await (component === undefined ? openTask(task) : editComponent(task, component));
}
</script>

<template>
  <ul v-if="ordered.length > 0" class="problems" aria-label="Problems">
    <li v-for="(problem, index) in ordered" :key="index" :data-tone="SEVERITY_TONES[problem.severity]">
      <button
        type="button"
        title="Click to go there, or double-click to edit"
        @click="goTo(problem)"
        @dblclick="open(problem)"
      >
        <component
          :is="TONE_ICONS[SEVERITY_TONES[problem.severity]]"
          role="img"
          :aria-label="problem.severity"
          :aria-hidden="false"
        />
        <span class="place truncate">{{ problem.component ?? problem.task ?? 'Flow' }}</span>
        <span class="message">{{ problem.message }}</span>
        <span v-if="problem.component !== undefined" class="task muted truncate">{{ problem.task }}</span>
      </button>
    </li>
  </ul>
  <UiEmptyState
    v-else-if="check.isChecked"
    :icon="CircleCheck"
    title="No problems"
    description="The flow is checked against its files after every change."
  />
  <UiEmptyState v-else title="Checking the flow…" />
</template>

<style scoped>
.problems {
  padding: 6px;
}
button {
  display: grid;
  grid-template-columns: auto minmax(0, 170px) minmax(40%, 1fr) fit-content(160px);
  gap: 10px;
  width: 100%;
  padding: 5px 8px;
  border-radius: var(--radius);
  outline-offset: -2px;
  &:hover {
    background: var(--bg-hover);
  }
}
svg {
  margin-top: 1px;
  color: var(--tone);
}
.place {
  font-weight: 500;
}
.message {
  overflow-wrap: anywhere;
}
</style>
