<script setup lang="ts">
import { CircleCheck, FolderOpen, FolderSearch, TriangleAlert } from '@lucide/vue';
import { shallowReactive, shallowRef } from 'vue';
import type { UnresolvedPath } from '../../../src-shared/flow/import-report.ts';
import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import type { PackageAnswers } from '../../../src-shared/ipc/subjects/design.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { api } from '../../ipc/api.ts';
import UiButton from '../../ui/UiButton.vue';
import UiDialog from '../../ui/UiDialog.vue';

const { path, missing } = defineProps<{ path: string; missing: readonly UnresolvedPath[] }>();
const emit = defineEmits<{ close: [answers?: PackageAnswers] }>();

const defaultPath = path.slice(0, -fileNameOf(path).length);
const chosen = shallowReactive(new Map<string, string>());
const filesFolder = shallowRef<string>();
/** Those of `missing` that the folder does not hold either. */
const stillMissing = shallowRef(missing);

function answerFor(name: string): string | undefined {
  const isInFolder = !stillMissing.value.some((each) => each.name === name);
  return chosen.get(name) ?? (isInFolder ? `Found in ${filesFolder.value}` : undefined);
}

async function pick({ name, kind }: UnresolvedPath): Promise<void> {
  const picker = { title: `Find ${name}`, defaultPath };
  const picked = await (kind === 'folder'
    ? api.desktop.pickFolder(picker)
    : api.desktop.pickFile({ ...picker, kinds: [kind] }));
  if (picked !== null) chosen.set(name, picked);
}

async function searchFolder(): Promise<void> {
  const folder = await api.desktop.pickFolder({ title: 'Look in a Folder', defaultPath });
  if (folder === null) return;
  stillMissing.value = (await api.design.importPackage({ path, filesFolder: folder })).report.unresolvedPaths;
  filesFolder.value = folder;
}
</script>

<template>
  <UiDialog
    title="Find the Package’s Files"
    :description="`${quoted(fileNameOf(path))} reads these, and they are not beside it. What you leave out can be chosen later, under Connections.`"
    ok-label="Open"
    @ok="emit('close', { filesFolder, paths: [...chosen] })"
    @cancel="emit('close')"
  >
    <ul>
      <li v-for="each in missing" :key="each.name" :data-tone="answerFor(each.name) ? 'success' : 'warning'">
        <component
          :is="answerFor(each.name) ? CircleCheck : TriangleAlert"
          class="state"
          aria-hidden="true"
        />
        <div class="text">
          <b>{{ each.name }}</b>
          <p class="muted selectable">
            {{
              answerFor(each.name) ??
              (each.kind === 'sqlite'
                ? `A SQLite file in place of the database ${each.original}`
                : each.original)
            }}
          </p>
        </div>
        <UiButton :icon="FolderOpen" :aria-label="`Choose ${each.name}`" @click="pick(each)"
          >Choose…</UiButton
        >
      </li>
    </ul>
    <template #aside
      ><UiButton :icon="FolderSearch" @click="searchFolder">Look in a Folder…</UiButton></template
    >
  </UiDialog>
</template>

<style scoped>
li {
  display: flex;
  gap: 10px;
  align-items: center;
  padding: 8px 0;
  border-top: 1px solid var(--border);
}
.state {
  color: var(--tone);
}
.text {
  flex: 1;
  overflow-wrap: anywhere;
}
b {
  font-weight: 600;
}
</style>
