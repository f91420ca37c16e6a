import { computed, type Ref, shallowRef } from 'vue';
import type { CellRange } from '../../src-shared/ipc/page.ts';

/** Row -1 is the header. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

interface GridSelection {
  /** The cell that the keyboard is on. */
  active: Readonly<Ref<Place>>;
  range: Readonly<Ref<CellRange>>;
  select: (to: Place, from?: Place) => void;
  extendTo: (to: Place) => void;
  selectAll: () => void;
  /** Where a key leads, if it is one that moves. */
  placeAfter: (event: KeyboardEvent, pageRows: number) => Place | undefined;
}

export function useGridSelection(size: () => { rows: number; columns: number }): GridSelection {
  const ends = shallowRef({ from: { row: 0, column: 0 }, to: { row: 0, column: 0 } });
  const within = ({ row, column }: Place): Place => ({
    row: Math.max(-1, Math.min(size().rows - 1, row)),
    column: Math.max(0, Math.min(size().columns - 1, column)),
  });
  const active = computed(() => within(ends.value.to));

  function select(to: Place, from = to): void {
    ends.value = { from: within(from), to: within(to) };
  }

  function placeAfter({ key, ctrlKey, metaKey }: KeyboardEvent, pageRows: number): Place | undefined {
    const { row, column } = active.value;
    const isFar = ctrlKey || metaKey;
    const step = isFar ? Infinity : 1;
    const places: Partial<Record<string, Place>> = {
      ArrowUp: { row: isFar ? 0 : row - 1, column },
      ArrowDown: { row: row + step, column },
      ArrowLeft: { row, column: column - step },
      ArrowRight: { row, column: column + step },
      PageUp: { row: Math.max(0, row - pageRows), column },
      PageDown: { row: row + pageRows, column },
      Home: { row: isFar ? 0 : row, column: 0 },
      End: { row: isFar ? Infinity : row, column: Infinity },
    };
    return places[key];
  }

  return {
    active,
    range: computed(() => {
      const [from, to] = [within(ends.value.from), active.value];
      return {
        top: Math.max(0, Math.min(from.row, to.row)),
        bottom: Math.max(from.row, to.row),
        left: Math.min(from.column, to.column),
        right: Math.max(from.column, to.column),
      };
    }),
    select,
    extendTo: (to) => select(to, ends.value.from),
    selectAll: () => select({ row: 0, column: 0 }, { row: Infinity, column: Infinity }),
    placeAfter,
  };
}
