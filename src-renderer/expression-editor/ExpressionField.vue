<script setup lang="ts">
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, placeholder as placeholderText } from '@codemirror/view';
import { WandSparkles } from '@lucide/vue';
import { refDebounced, useFocusWithin, useIntersectionObserver } from '@vueuse/core';
import { computed, onBeforeUnmount, shallowRef, useId, useTemplateRef, watch } from 'vue';
import type { Diagnostic, Fix, Scope } from '../../src-shared/expression/index.ts';
import type { SampleSummary } from '../../src-shared/ipc/live-counts.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import UiButton from '../ui/UiButton.vue';
import { expressionContext } from './context.ts';
import { createView, insertSnippet } from './create-view.ts';
import ExpressionText from './ExpressionText.vue';
import { COMPLAINT_MILLISECONDS, complaints } from './marks.ts';

/** Enter emits `enter`, and Shift+Enter breaks the line. Without a `scope`, nothing is checked yet. */
const props = defineProps<{
  scope?: Scope;
  expected?: 'condition';
  label: string;
  placeholder?: string;
  values?: SampleSummary['values'];
}>();
const emit = defineEmits<{ enter: [] }>();
const text = defineModel<string>({ default: '' });

const box = useTemplateRef('box');
const view = shallowRef<EditorView>();
const messageId = useId();
const settings = new Compartment();

const settledText = refDebounced(text, COMPLAINT_MILLISECONDS);
const { focused } = useFocusWithin(useTemplateRef('root'));
/** It comes after a pause, and goes as soon as it is mended. */
const problem = computed(() => {
  const first = (typed: string): Diagnostic | undefined => complaints(typed, props, focused.value).at(0);
  return first(text.value) && first(settledText.value);
});

const extension = computed<Extension>(() => {
  const { scope, expected, values, label, placeholder = '' } = props;
  const invalid = problem.value && { 'aria-invalid': 'true', 'aria-describedby': messageId };
  return [
    expressionContext.of({ scope, expected, values }),
    EditorView.contentAttributes.of({ 'aria-label': label, ...invalid }),
    placeholder ? placeholderText(placeholder) : [],
  ];
});

/** An editor is made only when it is seen or needed, so a grid of a thousand opens at once. */
function editor(): EditorView {
  visibility.stop();
  return (view.value ??= createView({
    parent: box.value as HTMLElement,
    text: text.value,
    extension: settings.of(extension.value),
    onChange: (typed) => (text.value = typed),
    onEnter: () => emit('enter'),
  }));
}

const visibility = useIntersectionObserver(box, (entries) => {
  if (entries.some(({ isIntersecting }) => isIntersecting)) editor();
});
onBeforeUnmount(() => view.value?.destroy());
watch(extension, (next) => view.value?.dispatch({ effects: settings.reconfigure(next) }));
watch(text, (next) => {
  const doc = view.value?.state.doc;
  if (doc && doc.toString() !== next)
    view.value?.dispatch({ changes: { from: 0, to: doc.length, insert: next } });
});

function mend({ start, end, text: insert }: Fix): void {
  editor().dispatch({
    changes: { from: start, to: end, insert },
    selection: { anchor: start + insert.length },
  });
  editor().focus();
}

defineExpose({
  focus: (): void => editor().focus(),
  insert: (template: string): void => insertSnippet(editor(), template),
});
</script>

<template>
  <div ref="root" class="expression-field">
    <div ref="box" class="box" :class="{ invalid: problem }">
      <ExpressionText v-if="!view" class="waiting" :text />
    </div>
    <div v-if="problem" class="problem">
      <span :id="messageId" class="selectable" role="status">{{ inEditorWords(problem.message) }}</span>
      <UiButton
        v-for="fix in problem.fixes"
        :key="fix.title"
        small
        :icon="WandSparkles"
        :disabled="settledText !== text"
        @click="mend(fix)"
      >
        {{ fix.title }}
      </UiButton>
    </div>
  </div>
</template>

<style scoped>
.expression-field {
  flex: 1;
  min-width: 0;
}
.box {
  min-height: var(--control-height);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--bg-surface);
  &:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  &.invalid:not(:focus-within) {
    border-color: var(--danger);
  }
}
.waiting {
  display: block;
  padding: 4px 8px;
  line-height: 18px;
}
.problem {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 8px;
  align-items: center;
  padding-top: 4px;
  font-size: var(--text-small);
  > span {
    color: var(--danger);
    overflow-wrap: anywhere;
  }
}
</style>
