<script setup lang="ts">
import { computed } from 'vue';
import { tokenize } from '../../src-shared/expression/index.ts';
import './expression.css';

/** An expression in colour, to read and not to edit. */
const props = defineProps<{ text: string }>();
const pieces = computed(() =>
  tokenize(props.text).map(({ kind, end }, index, tokens) => ({
    kind,
    text: props.text.slice(tokens[index - 1]?.end, end),
  })),
);
</script>

<template>
  <code class="expression-text">
    <span v-for="(piece, index) in pieces" :key="index" :class="`token-${piece.kind}`" v-text="piece.text" />
  </code>
</template>

<style scoped>
.expression-text {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
