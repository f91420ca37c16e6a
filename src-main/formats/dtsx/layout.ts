import { members, setting } from './settings.ts';
import { attribute, embeddedElements, select, type XmlElement } from './xml.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The 2005 and 2008 designers measure in hundredths of a millimetre. */
const UNITS_PER_PIXEL = 26.46;

/** Sluice's boxes are larger than the designer's. */
const SPREAD = { x: 1.5, y: 1.6 };

/** Where the designer drew each task and component, and its notes. */
export function readLayout(root: XmlElement): { positions: Map<string, Point>; annotationCount: number } {
  const texts = [
    ...select(root, 'DesignTimeProperties').map(({ text }) => text),
    ...members(root, 'PackageVariable').map((each) => setting(each, 'PackageVariableValue')),
  ];
  const elements = texts.flatMap(embeddedElements);
  const positions = new Map<string, Point>();
  const add = (id: string, [x, y]: number[], unit: number): void => {
    if (!Number.isFinite(x + y)) return;
    positions.set(id, { x: Math.round((x / unit) * SPREAD.x), y: Math.round((y / unit) * SPREAD.y) });
  };
  for (const element of elements) {
    if (element.tag === 'NodeLayout' || element.tag === 'ContainerLayout') {
      add(attribute(element, 'Id'), attribute(element, 'TopLeft').split(',').map(Number), 1);
    } else if (element.tag === 'ddscontrol') {
      const properties = select(element, 'layoutobject', 'ddsxmlobj', 'property');
      const id = attribute(
        properties.find((each) => attribute(each, 'name') === 'LogicalObject'),
        'value',
      );
      add(
        id,
        ['left', 'top'].map((side) => Number(attribute(element, side))),
        UNITS_PER_PIXEL,
      );
    }
  }
  positions.delete('');
  return { positions, annotationCount: elements.filter(({ tag }) => tag === 'AnnotationLayout').length };
}
