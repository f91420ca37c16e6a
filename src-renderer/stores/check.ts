import { until } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { ComponentCheck } from '../../src-shared/flow/flow-check.ts';
import type { Problem } from '../../src-shared/flow/problem.ts';
import { inEditorWords } from '../editors/editor-wording.ts';
import { api } from '../ipc/api.ts';
import { useLatest } from '../ipc/use-latest.ts';
import { useDocument } from './document.ts';

/** A destination with rows is a question that the next run asks, not a fault. */
function softened(problem: Problem): Problem {
  return problem.code === 'hasRows'
    ? {
        ...problem,
        severity: 'note',
        message: 'It has rows. The next run asks whether to replace them or append.',
      }
    : { ...problem, message: inEditorWords(problem.message) };
}

/** The open flow, validated against its sources after every edit. */
export const useCheck = defineStore('check', () => {
  const document = useDocument();
  /** Set during a run, whose locks on its databases a check would take for problems. */
  const isHeld = shallowRef(false);
  // As text, so that moving a component starts no check.
  const subject = computed(() =>
    JSON.stringify([document.key, document.path, isHeld.value, { ...document.flow, layout: undefined }]),
  );
  const { result, error, refresh } = useLatest(
    () => (document.isOpen ? subject.value : undefined),
    async (_, options) => {
      await until(isHeld).toBe(false);
      return { key: document.key, ...(await api.design.check(document.current, options)) };
    },
  );
  const check = computed(() => (result.value?.key === document.key ? result.value : undefined));

  const problems = computed<readonly Problem[]>(() =>
    error.value === undefined
      ? (check.value?.problems.map(softened) ?? [])
      : [{ severity: 'error', message: `The flow could not be checked. ${error.value}` }],
  );

  function componentOf(task: string, name: string): ComponentCheck | undefined {
    return check.value?.components.find((each) => each.task === task && each.component === name);
  }

  return { problems, isHeld, isChecked: computed(() => check.value !== undefined), componentOf, refresh };
});
