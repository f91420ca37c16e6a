import { CircleAlert, CornerDownRight } from '@lucide/vue';
import type { OutputPort } from '../../../src-shared/flow/components/definition.ts';
import { type Component, definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { unconnectedOutputs } from '../../../src-shared/flow/edits/inlets.ts';
import { inletsOf, outputsOf } from '../../../src-shared/flow/wiring.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Choice } from '../../ui/choice.ts';
import { chooseAmong } from '../../ui/choose.ts';

/** Those with no path come first. The error output is offered `withErrors`, or when it is the only one. */
export function chooseOutput(
  components: readonly Component[],
  source: Component,
  withErrors: boolean,
): Promise<OutputPort | undefined> {
  const loose = new Set(unconnectedOutputs(components, source).map(({ name }) => name));
  const outputs = outputsOf(source);
  const rank = ({ name, isError }: OutputPort): number => (isError ? 2 : Number(!loose.has(name)));
  const choices = outputs
    .filter(({ isError }) => !isError || withErrors || outputs.length === 1)
    .sort((a, b) => rank(a) - rank(b))
    .map((port): Choice<OutputPort> => ({
      value: port,
      label: port.name,
      detail: loose.has(port.name) ? undefined : 'already connected',
      icon: port.isError ? CircleAlert : CornerDownRight,
      tone: port.isError ? 'danger' : undefined,
    }));
  return chooseAmong(`Which output of ${quoted(source.name)}?`, 'outputs', choices);
}

export async function chooseInput(target: Component): Promise<number | undefined> {
  const { inputs } = definitionOf(target);
  if (typeof inputs === 'string') return 0;
  const inlets = inletsOf(target);
  const choices = inputs
    .map((label, value) => ({ value, label, detail: inlets[value] && `replaces ${inlets[value].component}` }))
    .sort((a, b) => Number(a.detail !== undefined) - Number(b.detail !== undefined));
  return chooseAmong(`Which input of ${quoted(target.name)}?`, 'inputs', choices);
}
