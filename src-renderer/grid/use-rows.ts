import { shallowReactive, watch } from 'vue';
import type { Row } from '../../src-shared/ipc/page.ts';
import type { RowSource } from './row-source.ts';

const PAGE_CELLS = 4000;
const MOST_PAGES = 60;

/** Gives a row by index, or undefined until it has arrived. Keeps the pages around `visible` loaded. */
export function useRows(
  given: () => readonly Row[] | RowSource,
  columnCount: () => number,
  visible: () => { readonly first: number; readonly last: number },
): (index: number) => Row | undefined {
  const pages = shallowReactive(new Map<number, readonly Row[]>());
  const pageSize = (): number => Math.max(10, Math.min(100, Math.floor(PAGE_CELLS / columnCount())));
  let loading: RowSource | undefined;

  function missingPage({ count }: RowSource): number | undefined {
    const [size, { first, last }] = [pageSize(), visible()];
    const [from, to] = [Math.floor(first / size), Math.floor(last / size)];
    const wanted = [...Array.from({ length: to - from + 1 }, (_, index) => from + index), to + 1, from - 1];
    return wanted.find(
      (page) => page >= 0 && (pages.get(page)?.length ?? 0) < Math.min(size, count - page * size),
    );
  }

  /** One page at a time, so that dragging the scrollbar leaves no queue of pages that nobody will see. */
  async function fill(): Promise<void> {
    const source = given();
    if (!('load' in source) || loading === source) return;
    loading = source;
    try {
      for (let page = missingPage(source); page !== undefined; page = missingPage(source)) {
        const rows = await source.load(page * pageSize(), pageSize());
        if (given() !== source || rows.length <= (pages.get(page)?.length ?? 0)) return;
        pages.delete(page);
        pages.set(page, rows);
        if (pages.size > MOST_PAGES) pages.delete([...pages.keys()][0]);
      }
    } finally {
      if (loading === source) loading = undefined;
    }
  }

  watch(
    [given, visible],
    ([rows], [before]) => {
      if (rows !== before) pages.clear();
      return fill();
    },
    { immediate: true },
  );

  return (index) => {
    const rows = given();
    return 'load' in rows ? pages.get(Math.floor(index / pageSize()))?.[index % pageSize()] : rows[index];
  };
}
