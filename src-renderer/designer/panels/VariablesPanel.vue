<script setup lang="ts">
import { Plus, SlidersHorizontal, Variable } from '@lucide/vue';
import { computed } from 'vue';
import { variableReference } from '../../../src-shared/expression/index.ts';
import { declarationsUsedBy } from '../../../src-shared/flow/edits/needs.ts';
import {
  type Declared,
  declaredIn,
  qualifiedName,
  type Section,
  undeclare,
} from '../../../src-shared/flow/edits/variables.ts';
import { api } from '../../ipc/api.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useDocument } from '../../stores/document.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import UiButton from '../../ui/UiButton.vue';
import { mayRemove } from './confirm-removal.ts';
import PanelRow from './PanelRow.vue';
import PanelSection from './PanelSection.vue';

const SECTIONS = [
  {
    section: 'parameters',
    title: 'Parameters',
    noun: 'parameter',
    icon: SlidersHorizontal,
    about: 'Values that stay the same through a run, and that the command line can set.',
  },
  {
    section: 'variables',
    title: 'Variables',
    noun: 'variable',
    icon: Variable,
    about: 'Values that loops, row counts, SQL tasks and expressions set as a run goes.',
  },
] as const;

const document = useDocument();
const declared = computed(() => Map.groupBy(declaredIn(document.flow), ({ section }) => section));

async function edit(section: Section, former?: Declared): Promise<void> {
  await useDialogs().show((await import('./VariableDialog.vue')).default, { section, former });
}

async function remove(target: Declared): Promise<void> {
  const { flow } = document;
  const uses = (settings: object): boolean =>
    declarationsUsedBy(settings, flow).map(qualifiedName).includes(qualifiedName(target));
  if (await mayRemove(flow, target.name, uses))
    document.edit(`delete ${target.name}`, undeclare(flow, target));
}

function detailOf({ settings: { type, value, expression } }: Declared): string {
  return `${type} = ${expression ?? (value == null ? 'NULL' : JSON.stringify(value))}`;
}

function itemsFor(each: Declared): MenuItem[] {
  return [
    { label: 'Edit…', run: () => edit(each.section, each) },
    { label: 'Copy Reference', run: () => api.desktop.copyText(variableReference(qualifiedName(each))) },
    { label: 'Delete', startsGroup: true, run: () => remove(each) },
  ];
}
</script>

<template>
  <PanelSection
    v-for="{ section, title, noun, icon, about } in SECTIONS"
    :key="section"
    :title
    :empty="declared.has(section) ? undefined : about"
  >
    <template #add>
      <UiButton variant="ghost" small :icon="Plus" :aria-label="`Add a ${noun}`" @click="edit(section)"
        >Add</UiButton
      >
    </template>
    <PanelRow
      v-for="each in declared.get(section)"
      :key="each.name"
      :icon
      :name="each.name"
      :detail="detailOf(each)"
      :items="itemsFor(each)"
    />
  </PanelSection>
</template>
