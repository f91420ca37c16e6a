import type { ForeachFileTask, Task, UnsupportedTask } from '../../../src-shared/flow/tasks.ts';
import { quoted, quotedList } from '../../../src-shared/wording.ts';
import { importDataFlow } from './data-flow.ts';
import { importExecuteSql } from './execute-sql.ts';
import { note, type Site, type Unnamed } from './importing.ts';
import type { Point } from './layout.ts';
import { NoEquivalent, spacedName, UniqueNames } from './notes.ts';
import { importPrecedence } from './precedence.ts';
import { isOn, members, nameOf, objectData, propertyExpressions, setting, take } from './settings.ts';
import { attribute, select, type XmlElement } from './xml.ts';

const FILE_NAMES = [undefined, 'fileName', 'baseName'] as const;

/** "Send Mail Task" from `Microsoft.SendMailTask` or from a .NET type's full name. */
function kindOf(element: XmlElement): string {
  const type = attribute(element, 'ExecutableType') || setting(element, 'CreationName');
  const name = /(\w+?)(?:\.\d+)?$/.exec(type.split(',')[0])?.[1] ?? 'third-party task';
  return spacedName(name);
}

/** Turns a package's executables into tasks, and keeps their places on the canvas. */
export class ControlFlow {
  readonly names = new UniqueNames();
  readonly layout = {
    tasks: {} as Record<string, Point>,
    components: {} as Record<string, Record<string, Point>>,
  };
  readonly #positions: ReadonlyMap<string, Point>;

  constructor(positions: ReadonlyMap<string, Point>) {
    this.#positions = positions;
  }

  tasksIn(container: XmlElement, site: Site): Task[] {
    const byId = new Map<string, Task>();
    const tasks = members(container, 'Executable').flatMap((element) => {
      const [task, ...handlers] = this.#task(element, site);
      for (const id of [setting(element, 'refId'), setting(element, 'DTSID')].filter(Boolean)) {
        byId.set(id, task);
        const position = this.#positions.get(id);
        if (position) this.layout.tasks[task.name] = position;
      }
      return [task, ...handlers];
    });
    importPrecedence(container, byId, site);
    return tasks;
  }

  handlersOf(owner: XmlElement, site: Site): UnsupportedTask[] {
    const handlers = members(owner, 'EventHandler').filter((each) => members(each, 'Executable').length > 0);
    return handlers.map((handler) => {
      const event = setting(handler, 'EventName');
      const held = quotedList(members(handler, 'Executable').map(nameOf));
      const name = this.names.claim(`${event} of ${site.place.task ?? 'the package'}`);
      const disabled = site.isOff || isOn(setting(handler, 'Disabled')) || undefined;
      return {
        name,
        disabled,
        ...this.#placeholder(`It is an event handler, which runs ${held}.`, name, site),
      };
    });
  }

  #placeholder(reason: string, task: string, { notes }: Site): Unnamed<UnsupportedTask> {
    notes.add({ task }, reason, 'placeholders');
    return { type: 'unsupported', reason };
  }

  #task(element: XmlElement, outer: Site): [Task, ...Task[]] {
    const name = this.names.claim(nameOf(element));
    const disabled = isOn(setting(element, 'Disabled')) || undefined;
    const scope = outer.variables.enter(element, outer.scope);
    const site = { ...outer, scope, place: { task: name }, isOff: outer.isOff || disabled === true };
    if (name !== nameOf(element).trim())
      note(site, `It was ${quoted(nameOf(element))}; in a flow, task names cannot repeat.`);
    const expressions = propertyExpressions(element);
    take(expressions, 'Description');
    let settings: Unnamed<Task>;
    try {
      settings = this.#settings(element, name, expressions, site);
      if (expressions.size > 0)
        note(
          site,
          `It computes ${quotedList([...expressions.keys()])}. Sluice goes by the saved settings instead.`,
        );
    } catch (error) {
      if (!(error instanceof NoEquivalent)) throw error;
      settings = this.#placeholder(error.message, name, site);
    }
    return [{ name, disabled, ...settings }, ...this.handlersOf(element, site)];
  }

  #settings(element: XmlElement, name: string, expressions: Map<string, string>, site: Site): Unnamed<Task> {
    const data = objectData(element);
    if (data?.tag === 'SqlTaskData') return importExecuteSql(data, expressions, site);
    if (data?.tag === 'pipeline') {
      const positionOf = (id: string): Point | undefined =>
        this.#positions.get(id) ?? this.#positions.get(`${setting(element, 'DTSID')}/components/${id}`);
      const { components, positions } = importDataFlow(data, { expressions, positionOf }, site);
      if (positions.size > 0) this.layout.components[name] = Object.fromEntries(positions);
      return { type: 'dataFlow', components };
    }
    const kind = kindOf(element);
    if (/^sequence$/i.test(kind)) return { type: 'sequence', tasks: this.tasksIn(element, site) };
    if (!/^for(each)?loop$/i.test(kind)) throw new NoEquivalent(`It is of the kind ${quoted(kind)}.`);
    const inside = { ...site, isInLoop: true };
    const loop = fileLoop(element, name, site);
    if (loop) return { ...loop, tasks: this.tasksIn(element, inside) };
    const what = /each/i.test(kind) ? 'something other than files' : 'a condition';
    const marker = this.names.claim(`Loop of ${name}`);
    const reason = `Its container is a loop over ${what}. Without this placeholder, the tasks beside it run once.`;
    const tasks = this.tasksIn(element, inside);
    return {
      type: 'sequence',
      tasks: [{ name: marker, ...this.#placeholder(reason, marker, site) }, ...tasks],
    };
  }
}

function fileLoop(
  element: XmlElement,
  name: string,
  site: Site,
): Omit<ForeachFileTask, 'name' | 'tasks'> | undefined {
  const enumerator = select(element, 'ForEachEnumerator').at(0);
  const data = objectData(enumerator);
  if (data?.tag !== 'ForEachFileEnumeratorProperties') return undefined;
  const settings = new Map(data.children.flatMap(({ attributes }) => [...attributes]));
  const { variables, scope, pathExpressions } = site;
  const expressions = propertyExpressions(enumerator);
  const [directory, pattern] = ['Directory', 'FileSpec'].map((each) => {
    const expression = take(expressions, each);
    return expression && variables.bind(expression, scope);
  });
  const mappings = members(element, 'ForEachVariableMapping').map((each) => setting(each, 'VariableName'));
  const unused = [...expressions.keys(), ...mappings.slice(1)];
  if (unused.length > 0) note(site, `The loop does not compute or fill ${quotedList(unused)}.`);
  const mapped = mappings.length > 0 ? variables.resolve(mappings[0], scope) : undefined;
  // In SSIS a variable's expression outranks what a loop puts into it.
  const variable = mapped && !variables.declarationOf(mapped)?.expression ? mapped : variables.spare();
  pathExpressions.localiseVariable(variable, 'read');
  const { path, expression } = site.connections.folder(name, settings.get('Folder') ?? '', directory, site);
  return {
    type: 'foreachFile',
    folder: path,
    pattern: settings.get('FileSpec'),
    subfolders: isOn(settings.get('Recurse') ?? '') || undefined,
    variable,
    gives: FILE_NAMES[Number(settings.get('FileNameRetrievalType'))],
    expressions:
      (expression ?? pattern)
        ? { ...(expression && { folder: expression }), ...(pattern && { pattern }) }
        : undefined,
  };
}
