import { attribute, select, type XmlElement } from './xml.ts';

/** A setting of a control-flow object: an attribute since 2012, a child element before. Empty when unset. */
export function setting(element: XmlElement | undefined, name: string): string {
  const child = (): XmlElement | undefined =>
    select(element, 'Property').find((each) => attribute(each, 'Name') === name);
  return element?.attributes.get(name) ?? child()?.text ?? '';
}

export function nameOf(element: XmlElement): string {
  return setting(element, 'ObjectName');
}

/** The members of a collection, which has a wrapper since 2012. */
export function members(owner: XmlElement | undefined, tag: string): XmlElement[] {
  return [...select(owner, tag), ...select(owner, `${tag}s`, tag)];
}

/** The element that holds what is particular to a task, a connection manager or an enumerator. */
export function objectData(owner: XmlElement | undefined): XmlElement | undefined {
  return select(owner, 'ObjectData').at(0)?.children.at(0);
}

/** A custom property of anything inside a data flow. Empty when unset. */
export function property(element: XmlElement, name: string): string {
  const wanted = name.toLowerCase();
  const properties = select(element, 'properties', 'property');
  return properties.find((each) => attribute(each, 'name').toLowerCase() === wanted)?.text ?? '';
}

/** The identity of anything inside a data flow. */
export function idOf(element: XmlElement): string {
  return attribute(element, 'refId') || attribute(element, 'id');
}

export function isOn(value: string): boolean {
  return /^(true|-?1)$/i.test(value.trim());
}

/** By the name of the setting that each computes. */
export function propertyExpressions(owner: XmlElement | undefined): Map<string, string> {
  const written = select(owner, 'PropertyExpression').filter(({ text }) => text.trim() !== '');
  return new Map(written.map((each) => [attribute(each, 'Name'), each.text]));
}

/** Removes an entry, so that those left over can be reported. */
export function take(expressions: Map<string, string>, name: string): string | undefined {
  const expression = expressions.get(name);
  expressions.delete(name);
  return expression;
}
