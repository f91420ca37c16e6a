<script setup lang="ts">
import { Plus } from '@lucide/vue';
import type { Connection, ConnectionType } from '../../../src-shared/flow/connections.ts';
import {
  connectionsUsedBy,
  removeConnection,
  setConnection,
} from '../../../src-shared/flow/edits/connections.ts';
import { openBrowser } from '../../browser/open-browser.ts';
import { openConnectionEditor } from '../../editors/open-editor.ts';
import { CONNECTION_ICONS } from '../../editors/registry.ts';
import { api } from '../../ipc/api.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useDocument } from '../../stores/document.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import UiButton from '../../ui/UiButton.vue';
import UiMenu from '../../ui/UiMenu.vue';
import { mayRemove } from './confirm-removal.ts';
import PanelRow from './PanelRow.vue';
import PanelSection from './PanelSection.vue';
import RenameDialog from './RenameDialog.vue';

const KINDS: Record<ConnectionType, string> = {
  flatFile: 'CSV or Text File…',
  sqlite: 'SQLite Database…',
  excel: 'Excel Workbook…',
};

const document = useDocument();
const additions = (Object.keys(KINDS) as ConnectionType[]).map((type) => ({
  label: KINDS[type],
  icon: CONNECTION_ICONS[type],
  run: () => openConnectionEditor({ type }),
}));

async function rename(name: string, connection: Connection): Promise<void> {
  const others = Object.keys(document.flow.connections).filter((each) => each !== name);
  const next = await useDialogs().show<string>(RenameDialog, { name, others });
  if (next !== undefined && next !== name)
    document.edit('rename connection', setConnection(document.flow, next, connection, name));
}

async function browse(name: string): Promise<void> {
  const connection = await api.design.locate({ document: document.current, connection: name });
  await openBrowser({ path: connection.path, connection });
}

async function remove(name: string): Promise<void> {
  if (await mayRemove(document.flow, name, (settings) => connectionsUsedBy(settings).includes(name))) {
    document.edit('delete connection', removeConnection(document.flow, name));
  }
}

function itemsFor(name: string, connection: Connection): MenuItem[] {
  return [
    { label: 'Edit…', run: () => openConnectionEditor(name) },
    { label: 'Browse the File', run: () => browse(name) },
    { label: 'Rename…', run: () => rename(name, connection) },
    { label: 'Delete', startsGroup: true, run: () => remove(name) },
  ];
}
</script>

<template>
  <PanelSection
    title="Connections"
    :empty="
      Object.keys(document.flow.connections).length > 0
        ? undefined
        : 'The files that the flow reads and writes. Choosing a file in a source or a destination adds one too.'
    "
  >
    <template #add>
      <UiMenu :items="additions"
        ><UiButton variant="ghost" small :icon="Plus" aria-label="Add a connection">Add</UiButton></UiMenu
      >
    </template>
    <PanelRow
      v-for="[name, connection] in Object.entries(document.flow.connections)"
      :key="name"
      :name
      :icon="CONNECTION_ICONS[connection.type]"
      :detail="connection.expressions?.path ?? (connection.path || 'No file yet')"
      :items="itemsFor(name, connection)"
    />
  </PanelSection>
</template>
