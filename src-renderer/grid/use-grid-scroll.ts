import { useElementSize, useEventListener } from '@vueuse/core';
import { computed, type Ref, shallowRef, watch } from 'vue';

export const ROW_HEIGHT = 26;
export const HEADER_HEIGHT = 30;

/** Under Chromium's cap on an element's height, which shrinks with zoom and pixel density. */
const TALLEST = 3_000_000;

interface GridScroll {
  /** Pixels of rows above the view. In a long table the scrollbar is a scale model of this. */
  top: Readonly<Ref<number>>;
  left: Readonly<Ref<number>>;
  width: Readonly<Ref<number>>;
  height: Readonly<Ref<number>>;
  scrollHeight: Readonly<Ref<number>>;
  visibleRows: Readonly<Ref<{ first: number; last: number }>>;
  showRow: (row: number) => void;
}

export function useGridScroll(viewport: Readonly<Ref<HTMLElement | null>>, count: () => number): GridScroll {
  const { width, height } = useElementSize(viewport);
  const wantedTop = shallowRef(0);
  const left = shallowRef(0);
  const fullHeight = computed(() => HEADER_HEIGHT + count() * ROW_HEIGHT);
  const scrollHeight = computed(() => Math.min(TALLEST, fullHeight.value));
  const greatestTop = computed(() => Math.max(0, fullHeight.value - height.value));
  const top = computed(() => Math.min(wantedTop.value, greatestTop.value));
  const scale = computed(() =>
    fullHeight.value > TALLEST ? greatestTop.value / (TALLEST - height.value) : 1,
  );
  let placedAt = 0;

  function scrollTo(pixels: number): void {
    wantedTop.value = Math.max(0, Math.min(greatestTop.value, pixels));
    if (!viewport.value) return;
    viewport.value.scrollTop = wantedTop.value / scale.value;
    placedAt = viewport.value.scrollTop;
  }

  function follow(): void {
    if (!viewport.value) return;
    const { scrollTop, scrollLeft } = viewport.value;
    left.value = scrollLeft;
    if (scrollTop === placedAt) return;
    placedAt = scrollTop;
    const isAtEnd = scrollTop >= scrollHeight.value - height.value - 1;
    wantedTop.value = isAtEnd ? greatestTop.value : scrollTop * scale.value;
  }

  /** On the scale model, one notch of the wheel would skip hundreds of rows. */
  function turnWheel(event: WheelEvent): void {
    if (scale.value === 1 || event.shiftKey || event.ctrlKey) return;
    event.preventDefault();
    scrollTo(top.value + event.deltaY);
    viewport.value?.scrollBy(event.deltaX, 0);
  }

  useEventListener(viewport, 'scroll', follow, { passive: true });
  useEventListener(viewport, 'wheel', turnWheel, { passive: false });
  watch(scale, () => scrollTo(top.value), { flush: 'post' });

  return {
    top,
    left,
    width,
    height,
    scrollHeight,
    visibleRows: computed(() => ({
      first: Math.floor(top.value / ROW_HEIGHT),
      last: Math.min(count() - 1, Math.floor((top.value + height.value - HEADER_HEIGHT) / ROW_HEIGHT)),
    })),
    showRow(row) {
      const lowest = HEADER_HEIGHT + (row + 1) * ROW_HEIGHT - height.value;
      scrollTo(Math.min(row * ROW_HEIGHT, Math.max(top.value, lowest)));
    },
  };
}
