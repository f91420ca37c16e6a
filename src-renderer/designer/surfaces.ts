import { defineStore } from 'pinia';
import { markRaw } from 'vue';
import { useControlFlowSurface } from './control-flow/surface.ts';
import { useDataFlowSurface } from './data-flow/surface.ts';

/** By designer tab. The canvas and the toolbox work on the same two. */
export const useSurfaces = defineStore('surfaces', () => ({
  controlFlow: markRaw(useControlFlowSurface()),
  dataFlow: markRaw(useDataFlowSurface()),
}));
