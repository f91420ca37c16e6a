import { computed, type Ref, shallowRef, watch } from 'vue';
import { isNumeric } from '../../src-shared/data/types.ts';
import type { PageColumn, Row } from '../../src-shared/ipc/page.ts';
import { lookOf } from './cell-look.ts';

const CHARACTER_WIDTH = 7.3;
const NARROWEST = 56;
const WIDEST_AT_FIRST = 320;
const WIDEST_FITTED = 900;

interface ColumnWidths {
  /** Where each column starts, and then where the last one ends. */
  edges: Readonly<Ref<readonly number[]>>;
  resize: (column: number, width: number) => void;
  fit: (column: number) => void;
}

/** Fits the columns to the first rows that arrive. Until the user sizes it, a column of numbers widens for longer ones. */
export function useColumnWidths(
  columns: () => readonly PageColumn[],
  shownRows: () => readonly Row[],
): ColumnWidths {
  const widths = shallowRef<readonly number[]>([]);
  const sizedByUser = new Set<number>();
  let isFitted = false;

  function fitted(column: number, rows: readonly Row[], widest: number): number {
    const lengths = rows.map(
      ({ [column]: cell = null }) => (typeof cell === 'string' && cell !== '' ? cell : lookOf(cell)).length,
    );
    const characters = Math.max(columns()[column].name.length + 6, ...lengths);
    return Math.min(widest, Math.max(NARROWEST, Math.ceil(characters * CHARACTER_WIDTH) + 28));
  }

  function fitAll(): void {
    const rows = shownRows();
    widths.value = columns().map((_, column) => fitted(column, rows, WIDEST_AT_FIRST));
    isFitted = rows.length > 0;
    sizedByUser.clear();
  }

  function widenNumbers(rows: readonly Row[]): void {
    const widened = widths.value.map((width, column) => {
      const { type } = columns()[column];
      return type && isNumeric(type) && !sizedByUser.has(column)
        ? Math.max(width, fitted(column, rows, WIDEST_AT_FIRST))
        : width;
    });
    if (widened.some((width, column) => width !== widths.value[column])) widths.value = widened;
  }

  function resize(column: number, width: number): void {
    sizedByUser.add(column);
    widths.value = widths.value.with(column, Math.max(NARROWEST, Math.round(width)));
  }

  const names = computed(() => JSON.stringify(columns().map(({ name }) => name)));
  watch(
    [names, shownRows],
    ([now, rows], [before]) => (isFitted && now === before ? widenNumbers(rows) : fitAll()),
    { immediate: true },
  );

  return {
    edges: computed(() => {
      let edge = 0;
      return [0, ...widths.value.map((width) => (edge += width))];
    }),
    resize,
    fit: (column) => resize(column, fitted(column, shownRows(), WIDEST_FITTED)),
  };
}
