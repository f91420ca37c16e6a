<script setup lang="ts">
import { shallowRef } from 'vue';
import type { CatalogueEntry } from '../../src-shared/expression/index.ts';
import ExpressionText from '../expression-editor/ExpressionText.vue';
import InsertTree from './InsertTree.vue';
import { functionItems } from './tree-items.ts';

const emit = defineEmits<{ insert: [snippet: string] }>();

const items = functionItems();
const entry = shallowRef<CatalogueEntry>();
</script>

<template>
  <div class="function-pane">
    <InsertTree
      label="Functions and operators"
      :items
      :open="[]"
      @insert="emit('insert', $event)"
      @current="entry = $event.entry"
    />
    <div class="about selectable" role="note" aria-label="Description" tabindex="0">
      <template v-if="entry">
        <code class="signature">{{ entry.signature }}</code>
        <p>{{ entry.description }} Gives {{ entry.returns }}.</p>
        <p>
          <ExpressionText :text="entry.example.expression" />
          <span class="muted is">is</span>
          <ExpressionText :text="entry.example.result" />
        </p>
        <p v-if="entry.isAddition" class="muted">Sluice only: SSIS does not have it.</p>
      </template>
      <p v-else class="muted">
        Double-click or drag a column, a value or a function to put it in. Or just type: Ctrl+Space suggests
        what fits.
      </p>
    </div>
  </div>
</template>

<style scoped>
.function-pane {
  display: flex;
  flex: 1;
  min-height: 0;
}
.about {
  display: grid;
  flex: 0 0 42%;
  gap: 6px;
  align-content: start;
  padding: 8px 12px;
  overflow: auto;
  border-left: 1px solid var(--border);
  background: var(--bg-app);
  font-size: var(--text-small);
  outline-offset: -2px;
}
.is {
  margin: 0 6px;
}
.signature {
  font-weight: 600;
}
</style>
