import { SaxesParser } from 'saxes';
import { messageOf, UserError } from '../../../src-shared/user-error.ts';

const DEEPEST_ELEMENT = 200;

/** Names are without their namespace prefix, which a package's author is free to choose. */
export interface XmlElement {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: XmlElement[];
  text: string;
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

export function parseXml(text: string): XmlElement {
  const parser = new SaxesParser();
  const open: XmlElement[] = [{ tag: '', attributes: new Map(), children: [], text: '' }];
  const addText = (more: string): void => void (open[open.length - 1].text += more);
  parser.on('doctype', () => {
    throw new UserError('It has a DOCTYPE, which SSIS never writes and Sluice does not read. Remove it.');
  });
  parser.on('error', (error) => {
    throw new UserError(`It is not well-formed XML (${messageOf(error)}) Save it again from Visual Studio.`);
  });
  parser.on('opentag', ({ name, attributes }) => {
    const entries = Object.entries(attributes).map(([key, value]) => [withoutPrefix(key), value] as const);
    const element = { tag: withoutPrefix(name), attributes: new Map(entries), children: [], text: '' };
    open[open.length - 1].children.push(element);
    if (open.push(element) > DEEPEST_ELEMENT) throw new UserError('It is nested too deeply to be a package.');
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text).close();
  return open[0].children[0];
}

export function attribute(element: XmlElement | undefined, name: string): string {
  return element?.attributes.get(name) ?? '';
}

/** The elements that `tags` lead to, a level each. */
export function select(element: XmlElement | undefined, ...tags: string[]): XmlElement[] {
  return tags.reduce(
    (parents, tag) => parents.flatMap(({ children }) => children.filter((child) => child.tag === tag)),
    element ? [element] : [],
  );
}

export function descendants(element: XmlElement): XmlElement[] {
  const found = [element];
  for (const { children } of found) for (const child of children) found.push(child);
  return found;
}

/** Every element of a document that a package holds as text. Such documents are aids, so a broken one gives none. */
export function embeddedElements(text: string): XmlElement[] {
  try {
    return descendants(parseXml(text.trim()));
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
