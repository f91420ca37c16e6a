import { quoted } from '../../src-shared/wording.ts';
import { useCommand } from '../stores/commands.ts';
import type { Picked } from '../stores/selection.ts';
import type { Choice } from '../ui/choice.ts';
import { choose, chooseAmong } from '../ui/choose.ts';
import { pickedNode, type Start, type Surface } from './surface.ts';

/** Drawing and selecting links by keyboard. */
export function useLinkCommands(surface: Surface, pick: (picked: Picked) => void): void {
  function start(): Start | undefined {
    const { outlet } = surface.picked;
    if (outlet) return { node: outlet.component, output: outlet.output };
    const node = pickedNode(surface);
    return node && (node.hasOutput || node.errorOutput) ? { node: node.name } : undefined;
  }

  async function connect(from: Start): Promise<void> {
    const [targets, fed] = [
      new Set(surface.targetsOf(from.node)),
      new Set(surface.diagram.links.map(({ target }) => target)),
    ];
    const choices = surface.diagram.nodes
      .filter(({ name }) => targets.has(name))
      .sort((a, b) => Number(fed.has(a.name)) - Number(fed.has(b.name)))
      .map(({ name, kind, icon }) => ({ value: name, label: name, detail: kind, icon }));
    const target = await choose(`Connect ${quoted(from.node)} to`, `${surface.noun}s`, choices);
    if (target !== undefined) await surface.connect(from, target, true);
  }

  function linkChoices(): Choice<Picked>[] {
    const node = pickedNode(surface);
    if (!node) return [];
    const { links } = surface.diagram;
    const own = [
      ...links.filter(({ source }) => source === node.name),
      ...links.filter(({ target }) => target === node.name),
    ];
    return [
      ...own.map(({ id, source, target, label, outlet }) => ({
        value: { nodes: [], link: id, outlet },
        label: source === node.name ? `To ${target}` : `From ${source}`,
        detail: label,
      })),
      ...node.loose.map(({ name, outlet }) => ({
        value: { nodes: [], outlet },
        label: name,
        detail: 'not connected',
      })),
    ];
  }

  async function selectLink(): Promise<void> {
    const picked = await chooseAmong(`Select a ${surface.linkNoun}`, `${surface.linkNoun}s`, linkChoices());
    if (picked) pick(picked);
  }

  useCommand('connect', () => connect(start() as Start), { enabled: () => start() !== undefined });
  useCommand('selectPath', selectLink, { enabled: () => linkChoices().length > 0 });
}
