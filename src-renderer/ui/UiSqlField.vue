<script setup lang="ts">
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { sql, SQLite } from '@codemirror/lang-sql';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder as placeholderText } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';

/** SQLite's SQL, with colours and with completion from `tables`. Tab leaves the field. */
const props = defineProps<{
  label: string;
  placeholder?: string;
  tables?: readonly { name: string; columns?: readonly string[] }[];
}>();
const text = defineModel<string>({ required: true });

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--series-3)' },
  { tag: tags.string, color: 'var(--series-6)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--series-4)' },
  { tag: tags.typeName, color: 'var(--series-2)' },
  { tag: tags.special(tags.string), color: 'var(--series-1)' },
  { tag: tags.special(tags.name), color: 'var(--series-5)' },
  { tag: tags.comment, color: 'var(--text-muted)' },
]);

const box = useTemplateRef('box');
const settings = new Compartment();
let view: EditorView | undefined;

const extension = computed((): Extension => {
  const { label, placeholder, tables = [] } = props;
  const schema = Object.fromEntries(tables.map(({ name, columns = [] }) => [name, columns]));
  return [
    sql({ dialect: SQLite, schema, upperCaseKeywords: true }),
    EditorView.contentAttributes.of({ 'aria-label': label }),
    placeholder ? placeholderText(placeholder) : [],
  ];
});

onMounted(() => {
  view = new EditorView({
    parent: box.value as HTMLElement,
    doc: text.value,
    extensions: [
      settings.of(extension.value),
      history(),
      lineNumbers(),
      EditorView.lineWrapping,
      syntaxHighlighting(COLOURS),
      // Enter stays a line break until the user moves into the list.
      autocompletion({ icons: false, selectOnOpen: false }),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, ...standardKeymap, ...historyKeymap]),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && (text.value = state.doc.toString()),
      ),
    ],
  });
});
onBeforeUnmount(() => view?.destroy());
watch(extension, (next) => view?.dispatch({ effects: settings.reconfigure(next) }));
watch(text, (next) => {
  if (view && view.state.doc.toString() !== next)
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: next } });
});
</script>

<template>
  <div ref="box" class="ui-sql-field ui-field" />
</template>

<style scoped>
.ui-sql-field {
  height: auto;
  padding: 0;
  &:focus-within {
    outline: 2px solid var(--accent);
  }
}
.ui-sql-field :deep(.cm-editor) {
  outline: none;
  .cm-scroller,
  .cm-tooltip > ul {
    font: var(--text-small) / 18px var(--font-mono);
    font-variant-ligatures: none;
  }
  .cm-content {
    min-height: 120px;
    padding: 5px 0;
    caret-color: var(--text);
  }
  /* Typing over a selection makes Chromium copy the first word's colour onto the line. */
  .cm-line {
    color: inherit !important;
  }
  .cm-gutters {
    padding-left: 2px;
    border: 0;
    background: none;
  }
  .cm-gutters,
  .cm-placeholder {
    color: var(--text-muted);
  }
  .cm-tooltip {
    overflow: hidden;
    border: 0;
    border-radius: var(--radius);
    background: var(--bg-raised);
    box-shadow: var(--shadow-large);
    li {
      padding: 4px 8px;
    }
    [aria-selected] {
      background: var(--accent-soft);
      color: var(--text);
    }
  }
}
</style>
