import { computed, type Ref, shallowRef, watch } from 'vue';
import type { Column } from '../../src-shared/data/batch.ts';
import { formatType } from '../../src-shared/data/types.ts';
import {
  type CheckedExpression,
  checkExpression,
  parseExpression,
  type Scope,
} from '../../src-shared/expression/index.ts';
import { scopeOf } from '../../src-shared/flow/variables.ts';
import type { SampleSummary } from '../../src-shared/ipc/live-counts.ts';
import type { Point } from '../../src-shared/ipc/subjects/preview.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';

/** A pause this long makes an error more than a half-typed word. */
const DOUBT_MILLISECONDS = 1000;

/** What feeds the component being edited, and its expressions checked against that. */
export interface Input {
  /** Unset for a component that is not connected. */
  readonly point: Readonly<Ref<Point | undefined>>;
  readonly isSampled: Readonly<Ref<boolean>>;
  readonly scope: Readonly<Ref<Scope | undefined>>;
  readonly values: Readonly<Ref<SampleSummary['values'] | undefined>>;
  readonly problem: Readonly<Ref<string | undefined>>;
  /** By expression; undefined for one that is empty or not valid. */
  readonly checked: Readonly<Ref<readonly (CheckedExpression | undefined)[]>>;
  /** Hears the columns that a pass over every row ended with. */
  readonly confirm: (columns: readonly Column[]) => void;
}

function typesOf(columns: readonly Column[] = []): string {
  return JSON.stringify(columns.map(({ type, isBlank }) => [formatType(type), Boolean(isBlank)]));
}

/** `source` is undefined for a component that is not connected. */
export function useInput(
  source: Point | undefined,
  texts: () => readonly string[],
  expected?: 'condition',
): Input {
  const settleTypes = shallowRef(false);
  const asked = computed(() => source && { ...source, settleTypes: settleTypes.value });
  const sample = useLatest(() => asked.value, api.preview.sample);
  const summary = computed(() => sample.result.value ?? sample.progress.value);
  const scope = computed(
    () => source && summary.value && { ...scopeOf(source.document.flow), columns: summary.value.columns },
  );

  const known = computed(() => ({
    scope: scope.value,
    byText: new Map<string, CheckedExpression | undefined>(),
  }));
  const checked = computed(() =>
    texts().map((text) => {
      const { scope, byText } = known.value;
      if (scope && !byText.has(text)) byText.set(text, checkExpression(text, scope, expected).expression);
      return byText.get(text);
    }),
  );

  function confirm(columns: readonly Column[]): void {
    if (typesOf(columns) !== typesOf(summary.value?.columns)) settleTypes.value = true;
  }

  // As in a run, an expression that the sample's types refuse gets a second hearing with the types of every row.
  const isHeard = shallowRef(false);
  const isInDoubt = computed(
    () =>
      !isHeard.value &&
      summary.value?.isSettled === false &&
      texts().some((text, index) => !checked.value[index] && parseExpression(text).tree !== undefined),
  );
  const settled = useLatest(() => (isInDoubt.value ? source : undefined), api.preview.settledColumns, {
    debounce: DOUBT_MILLISECONDS,
  });
  watch(settled.result, (columns) => {
    if (!columns) return;
    isHeard.value = true;
    confirm(columns);
  });

  return {
    point: asked,
    isSampled: computed(() => sample.result.value !== undefined && !sample.isLoading.value),
    scope,
    values: computed(() => summary.value?.values),
    problem: computed(() =>
      source ? sample.error.value : 'Draw a path to this component to see its columns and rows.',
    ),
    checked,
    confirm,
  };
}
