import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Flow } from '../../src-shared/flow/flow.ts';
import type { FlowDocument } from '../../src-shared/ipc/fields.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import { api } from '../ipc/api.ts';

const MOST_UNDO_STEPS = 200;

/** A state of the flow, and the edit that led to it. */
interface Version {
  label: string;
  flow: Flow;
}

export function blankFlow(): Flow {
  return { sluice: 1, connections: {}, tasks: [{ type: 'dataFlow', name: 'Data Flow', components: [] }] };
}

/** The open flow: a list of immutable versions and a place in it. */
export const useDocument = defineStore('document', () => {
  const versions = shallowRef<readonly Version[]>([{ label: '', flow: blankFlow() }]);
  const position = shallowRef(0);
  const savedFlow = shallowRef<Flow>();
  const path = shallowRef<string | null>(null);
  const isOpen = shallowRef(false);
  /** Changes when another flow takes this one's place: state about the old one should go. */
  const key = shallowRef(0);

  /** Blank while nothing is open, so that readers need no check. */
  const flow = computed(() => versions.value[position.value].flow);
  /** What IPC calls about the flow take. */
  const current = computed<FlowDocument>(() => ({ flow: flow.value, path: path.value }));
  const isUnsaved = computed(() => isOpen.value && flow.value !== savedFlow.value);
  const title = computed(
    () => flow.value.name || fileNameOf(path.value ?? 'Untitled').replace(/(\.sluice)?\.json$/i, ''),
  );
  const undoLabel = computed(() => (position.value > 0 ? versions.value[position.value].label : undefined));
  const redoLabel = computed(() => versions.value.at(position.value + 1)?.label);

  /** Replaces the open flow without asking; call `mayDiscard` first. */
  function load(document: FlowDocument, state: 'saved' | 'unsaved'): void {
    position.value = 0;
    versions.value = [{ label: '', flow: document.flow }];
    savedFlow.value = state === 'saved' ? document.flow : undefined;
    path.value = document.path;
    isOpen.value = true;
    key.value++;
  }

  function close(): void {
    load({ flow: blankFlow(), path: null }, 'saved');
    isOpen.value = false;
  }

  /** One undo step. `label` completes "Undo …", as in "rename component". */
  function edit(label: string, next: Flow): void {
    if (next === flow.value) return;
    versions.value = [
      ...versions.value.slice(0, position.value + 1).slice(-MOST_UNDO_STEPS),
      { label, flow: next },
    ];
    position.value = versions.value.length - 1;
  }

  function undo(): void {
    if (undoLabel.value !== undefined) position.value--;
  }

  function redo(): void {
    if (redoLabel.value !== undefined) position.value++;
  }

  /** Every version moves with the file, so an undo after Save As still points at the same files. */
  async function moveTo(to: string, written: Flow, documentKey: number): Promise<void> {
    const before = versions.value;
    const flows = await api.documents.rebase({
      flows: before.map((each) => each.flow),
      from: path.value,
      to,
    });
    if (key.value !== documentKey) return;
    if (versions.value !== before) return moveTo(to, written, documentKey);
    versions.value = before.map(({ label }, index) => ({ label, flow: flows[index] }));
    savedFlow.value = flows[before.findIndex((each) => each.flow === written)];
    path.value = to;
  }

  async function saveTo(to: string): Promise<void> {
    const [written, documentKey] = [flow.value, key.value];
    await api.documents.save({ flow: written, from: path.value, to });
    if (key.value !== documentKey) return;
    if (to === path.value) savedFlow.value = written;
    else await moveTo(to, written, documentKey);
  }

  return {
    flow,
    path,
    current,
    key,
    title,
    isOpen,
    isUnsaved,
    undoLabel,
    redoLabel,
    load,
    close,
    edit,
    undo,
    redo,
    saveTo,
  };
});
