import type { Disposition, Dispositions } from '../../../../src-shared/flow/fields.ts';
import { attribute, type XmlElement } from '../xml.ts';

const DISPOSITIONS = new Map<string, Disposition>([
  ['RedirectRow', 'redirect'],
  ['IgnoreFailure', 'ignore'],
]);

/** Unset means `fail`, in a package as in a flow. */
export function dispositionsOf(element: XmlElement | undefined): Dispositions {
  return {
    onError: DISPOSITIONS.get(attribute(element, 'errorRowDisposition')),
    onTruncation: DISPOSITIONS.get(attribute(element, 'truncationRowDisposition')),
  };
}

/** What all of `parts` agree on goes to their component, and `own` gives the rest of each. */
export function shareDispositions(parts: readonly XmlElement[]): {
  shared: Dispositions;
  own(this: void, part: XmlElement): Dispositions;
} {
  const all = parts.map(dispositionsOf);
  const agreed = (key: keyof Dispositions): Disposition | undefined =>
    all.every((each) => each[key] === all[0][key]) ? all.at(0)?.[key] : undefined;
  const shared = { onError: agreed('onError'), onTruncation: agreed('onTruncation') };
  return {
    shared,
    own(part) {
      const { onError, onTruncation } = dispositionsOf(part);
      return {
        onError: shared.onError ? undefined : onError,
        onTruncation: shared.onTruncation ? undefined : onTruncation,
      };
    },
  };
}

/** The settings of a source whose columns, by their name in the flow, are `columns`. */
export function sourceDispositions(
  columns: ReadonlyMap<string, XmlElement>,
): Dispositions & { columnDispositions?: Record<string, Dispositions> } {
  const { shared, own } = shareDispositions([...columns.values()]);
  const entries = Array.from(columns, ([name, column]) => [name, own(column)] as const).filter(
    ([, { onError, onTruncation }]) => onError ?? onTruncation,
  );
  return { ...shared, columnDispositions: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}
