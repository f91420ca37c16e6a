import { computed, inject, type InjectionKey, provide, type Ref, shallowRef } from 'vue';
import type { Scope } from '../../../src-shared/expression/index.ts';
import { keyProblem } from '../../../src-shared/flow/edits/naming.ts';
import { type Flow, flowSchema } from '../../../src-shared/flow/flow.ts';
import type { FlowCheck } from '../../../src-shared/flow/flow-check.ts';
import { formatFlow } from '../../../src-shared/flow/flow-text.ts';
import type { Problem } from '../../../src-shared/flow/problem.ts';
import { scopeOf } from '../../../src-shared/flow/variables.ts';
import type { FlowDocument } from '../../../src-shared/ipc/fields.ts';
import { api } from '../../ipc/api.ts';
import { useLatest } from '../../ipc/use-latest.ts';
import { useDocument } from '../../stores/document.ts';

const CHECK_DELAY = 120;

/** What is being edited. It keeps its old name until OK, so that checks and previews follow it. */
interface Subject {
  readonly kind: 'component' | 'task' | 'connection';
  readonly name: string;
  /** The names that it may not take. */
  readonly takenNames: readonly string[];
  /** `flow` with the subject as it stands in the dialog. */
  place(flow: Flow): Flow;
  rename(flow: Flow, name: string): Flow;
  owns(problem: Problem): boolean;
  /** What to check, where that is not the flow itself. */
  probe?(flow: Flow): Flow;
}

/** An edit that is not applied yet. */
export interface Draft {
  readonly name: Ref<string>;
  readonly nameError: Readonly<Ref<string | undefined>>;
  /** The open flow, with what the dialog has changed besides its subject: connections, say. */
  readonly base: Ref<Flow>;
  readonly flow: Readonly<Ref<Flow>>;
  readonly scope: Readonly<Ref<Scope>>;
  /** The last state that was checked, with what the check found. */
  readonly checked: Readonly<Ref<{ document: FlowDocument; check: FlowCheck } | undefined>>;
  readonly problems: Readonly<Ref<readonly Problem[]>>;
  /** Problems do not stand in the way, only what a flow file cannot hold. */
  readonly canApply: Readonly<Ref<boolean>>;
  readonly isChanged: () => boolean;
  /** Checks again, after a file has changed. */
  readonly refresh: () => void;
  /** One undo step. Gives the subject's name. */
  apply(): string;
}

const DRAFT: InjectionKey<Draft> = Symbol('draft');

export function provideDraft(subject: Subject): Draft {
  const document = useDocument();
  const name = shallowRef(subject.name);
  const base = shallowRef(document.flow);
  const flow = computed(() => subject.place(base.value));
  const fault = computed(() => flowSchema.safeParse(flow.value, { jitless: true }).error?.issues[0].message);
  const newName = computed(() => (name.value === subject.name ? subject.name : name.value.trim()));
  const isRenamed = computed(() => newName.value !== subject.name);
  const nameError = computed(() =>
    isRenamed.value ? keyProblem(newName.value, subject.takenNames) : undefined,
  );
  const isChanged = (): boolean =>
    isRenamed.value || !!fault.value || formatFlow(flow.value) !== formatFlow(document.flow);

  const asked = computed<FlowDocument | undefined>((previous) =>
    fault.value ? previous : { flow: subject.probe?.(flow.value) ?? flow.value, path: document.path },
  );
  const {
    result: checked,
    error,
    refresh,
  } = useLatest(
    () => asked.value,
    async (request, { signal }) => ({
      document: request,
      check: await api.design.check(request, { signal }),
    }),
    { debounce: CHECK_DELAY },
  );

  const draft: Draft = {
    name,
    nameError,
    base,
    flow,
    checked,
    scope: computed(() => scopeOf(flow.value)),
    canApply: computed(() => !fault.value && !nameError.value),
    problems: computed(() => {
      const own = [nameError.value, fault.value, error.value].flatMap((message): Problem[] =>
        message === undefined ? [] : [{ severity: 'error', message }],
      );
      return [...own, ...(checked.value?.check.problems.filter((problem) => subject.owns(problem)) ?? [])];
    }),
    isChanged,
    refresh,
    apply() {
      if (isChanged())
        document.edit(
          `edit ${subject.kind}`,
          isRenamed.value ? subject.rename(flow.value, newName.value) : flow.value,
        );
      return newName.value;
    },
  };
  provide(DRAFT, draft);
  return draft;
}

/** The draft of the editor around the caller. */
export function useDraft(): Draft {
  return inject(DRAFT) as Draft;
}
