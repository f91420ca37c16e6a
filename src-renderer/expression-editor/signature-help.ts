import { showTooltip, type Tooltip } from '@codemirror/view';
import { callAt, type CallAtCaret } from '../../src-shared/expression/index.ts';

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function tooltipFor({ entry, argumentIndex, start }: CallAtCaret): Tooltip {
  const parameters = entry.parameters.flatMap((name, index) => [
    index > 0 ? ', ' : '',
    index === argumentIndex ? element('strong', name) : name,
  ]);
  const signature = element('code', `${entry.name}(`, ...parameters, entry.repeatsLast ? ', …)' : ')');
  const note = entry.isAddition ? ' Sluice only: SSIS does not have it.' : '';
  const dom = element('div', signature, element('p', entry.description + note));
  dom.className = 'signature-help';
  dom.role = 'status';
  return { pos: start, above: true, create: () => ({ dom }) };
}

/** The function around the caret, with the argument that the caret is in. */
export const signatureHelp = showTooltip.compute(['doc', 'selection'], ({ doc, selection }) => {
  const call = callAt(doc.toString(), selection.main.head);
  return call ? tooltipFor(call) : null;
});
