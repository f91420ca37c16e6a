import type { TypeKind } from '../../../src-shared/data/types.ts';
import { parseExpression, variableReference } from '../../../src-shared/expression/index.ts';
import { type Parameter, scopeOf, type Variable, Variables } from '../../../src-shared/flow/variables.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { projectSetting, variableKind } from './data-types.ts';
import { nameIn, rewriteTokens } from './expression-text.ts';
import { type Notes, UniqueNames } from './notes.ts';
import type { PackageFile } from './package-file.ts';
import { holdsSecret, isSecretName, variablesUsedAsSecrets } from './secrets.ts';
import { isOn, members, nameOf, setting } from './settings.ts';
import { savedVariable } from './variable-value.ts';
import { attribute, descendants, select, type XmlElement } from './xml.ts';

/** From the qualified name in the package to the one in the flow. Inner variables come last. */
export type VariableScope = ReadonlyMap<string, string>;

interface Saved {
  /** Qualified, as in the package. */
  readonly name: string;
  readonly id?: string;
  readonly kind: TypeKind | undefined;
  readonly value: string;
  readonly isSensitive?: boolean;
  readonly expression?: string;
}

/** The system variables that are facts about the saved package, with the setting that holds each. */
const PACKAGE_FACTS = new Map<string, readonly [TypeKind, string]>([
  ['PackageID', ['DT_WSTR', 'DTSID']],
  ['VersionGUID', ['DT_WSTR', 'VersionGUID']],
  ['VersionBuild', ['DT_I4', 'VersionBuild']],
  ['VersionMajor', ['DT_I4', 'VersionMajor']],
  ['VersionMinor', ['DT_I4', 'VersionMinor']],
  ['VersionComments', ['DT_WSTR', 'VersionComments']],
  ['CreationDate', ['DT_DATE', 'CreationDate']],
  ['CreatorName', ['DT_WSTR', 'CreatorName']],
  ['CreatorComputerName', ['DT_WSTR', 'CreatorComputerName']],
  ['LocaleID', ['DT_I4', 'LocaleID']],
]);

const OTHER_SYSTEM_KINDS = new Map<string, TypeKind>([
  ['ServerExecutionID', 'DT_I8'],
  ['InteractiveMode', 'DT_BOOL'],
  ['OfflineMode', 'DT_BOOL'],
]);

export function plainName(name: string): string {
  return name.replace(/^.*?::/, '');
}

/** The plain names of the variables that loops, queries, row counts and scripts fill. */
function assignedNames(root: XmlElement): Set<string> {
  const names = descendants(root).flatMap((element) => {
    if (element.tag === 'ForEachVariableMapping') return setting(element, 'VariableName');
    if (element.tag === 'ResultBinding') return attribute(element, 'DtsVariableName');
    if (/^(VariableName|ReadWriteVariables)$/.test(attribute(element, 'name')))
      return element.text.split(',');
    return attribute(element, 'ReadWriteVariables').split(',');
  });
  return new Set(names.map((name) => plainName(name.trim())));
}

/** Gathers the variables of every scope of a package into the one scope of a flow. */
export class VariableTable {
  readonly variables: Record<string, Variable> = {};
  readonly parameters: Record<string, Parameter> = {};
  /** The parameters, which every scope starts from. */
  readonly outermost: VariableScope;
  readonly #root: XmlElement;
  readonly #notes: Notes;
  readonly #variableNames = new UniqueNames('_');
  readonly #parameterNames = new UniqueNames('_');
  readonly #byName = new Map<string, Variable>();
  readonly #byId = new Map<string, string>();
  readonly #standIns = new Map<string, string>();
  readonly #secrets: ReadonlySet<string>;
  readonly #assigned: ReadonlySet<string>;
  readonly #changing = new Set<Variable>();

  constructor({ root, projectParameters, projectConnections }: PackageFile, notes: Notes) {
    this.#root = root;
    this.#notes = notes;
    this.#secrets = variablesUsedAsSecrets([root, ...projectConnections]);
    this.#assigned = assignedNames(root);
    this.outermost = this.#declareAll(new Map(), [
      ...members(root, 'PackageParameter').map((each) => ({
        name: `$Package::${nameOf(each)}`,
        id: setting(each, 'DTSID'),
        kind: variableKind(setting(each, 'DataType'), false),
        value: setting(each, 'ParameterValue'),
        isSensitive: isOn(setting(each, 'Sensitive')),
      })),
      ...projectParameters.map((each) => ({
        name: `$Project::${attribute(each, 'Name')}`,
        id: projectSetting(each, 'ID'),
        kind: variableKind(projectSetting(each, 'DataType'), true),
        value: projectSetting(each, 'Value'),
        isSensitive: isOn(projectSetting(each, 'Sensitive')),
      })),
    ]);
  }

  /** Declares the variables of a package, container or task, and gives the scope inside it. */
  enter(owner: XmlElement, outer: VariableScope): VariableScope {
    const saved = members(owner, 'Variable').map((each): Saved => {
      const value = select(each, 'VariableValue').at(0);
      return {
        name: `${setting(each, 'Namespace') || 'User'}::${nameOf(each)}`,
        id: setting(each, 'DTSID'),
        kind: variableKind(attribute(value, 'DataType'), false),
        value: value?.text ?? '',
        expression: isOn(setting(each, 'EvaluateAsExpression')) ? setting(each, 'Expression') : undefined,
      };
    });
    const scope = this.#declareAll(
      outer,
      saved.filter(({ name }) => !name.startsWith('System::')),
    );
    const id = setting(owner, 'DTSID');
    return new Map([...scope, ['System::TaskID', id]]);
  }

  /** The flow's name for a variable that the package names so in `scope`. */
  resolve(name: string, scope: VariableScope): string {
    const inScope = name.includes('::')
      ? name
      : [...scope.keys()].findLast((each) => plainName(each) === name);
    const qualified = inScope ?? `System::${name}`;
    if (qualified === 'System::TaskID') {
      const value = scope.get(qualified) ?? '';
      return this.#standIn(`TaskID ${value}`, { name: 'User::TaskID', kind: 'DT_WSTR', value });
    }
    return scope.get(qualified) ?? this.#undeclared(qualified, name);
  }

  /** An expression with the flow's names for its variables. */
  bind(expression: string, scope: VariableScope): string {
    return rewriteTokens(expression, (token) => {
      if (token.kind !== 'variable') return undefined;
      const resolved = this.resolve(nameIn(token), scope);
      return resolved === nameIn(token) ? undefined : variableReference(resolved);
    });
  }

  /** The text that an expression gives before any task has run, if it gives one. */
  startingText(expression: string): string | undefined {
    try {
      const { value } = new Variables(this, {}).evaluate(expression, 'a path');
      return typeof value === 'string' ? value : undefined;
    } catch (error) {
      if (error instanceof UserError) return undefined; // Checking the flow reports it.
      throw error;
    }
  }

  nameOfId(id: string): string | undefined {
    return this.#byId.get(id.toUpperCase());
  }

  /** The declaration behind a qualified name of the flow. It may be changed. */
  declarationOf(name: string): Variable | undefined {
    return this.#byName.get(name);
  }

  /** Whether a task gives it another value while the flow runs. */
  changes(variable: Variable): boolean {
    return this.#changing.has(variable);
  }

  /** A variable that takes what the package reads and does not keep. */
  spare(): string {
    return this.#standIn('spare', { name: 'User::Unused', kind: 'DT_WSTR', value: '' });
  }

  #undeclared(qualified: string, written: string): string {
    if (scopeOf({}).variables.some(({ name }) => name === qualified)) return qualified;
    const plain = plainName(qualified);
    if (qualified === 'System::ContainerStartTime') {
      this.#notes.add({}, `${qualified} became System::StartTime, the start of the whole run.`);
      return 'System::StartTime';
    }
    const fact = qualified.startsWith('System::') ? PACKAGE_FACTS.get(plain) : undefined;
    const name = `User::${plain}`;
    if (fact) return this.#standIn(qualified, { name, kind: fact[0], value: setting(this.#root, fact[1]) });
    if (!written.startsWith('System::')) {
      const where = written.startsWith('$Project::') ? ' Put Project.params beside the package.' : '';
      this.#notes.add({}, `${quoted(written)} is used, but has no declaration that Sluice can hold.${where}`);
      return written;
    }
    this.#notes.add({}, `Sluice has no ${qualified}. An empty variable stands in for it.`);
    return this.#standIn(qualified, { name, kind: OTHER_SYSTEM_KINDS.get(plain) ?? 'DT_WSTR', value: '' });
  }

  #standIn(key: string, saved: Saved & { kind: TypeKind }): string {
    const name = this.#standIns.get(key) ?? this.#declare(saved, saved.kind);
    this.#standIns.set(key, name);
    return name;
  }

  #declareAll(outer: VariableScope, all: readonly Saved[]): VariableScope {
    const scope = new Map(outer);
    for (const saved of all) {
      scope.delete(saved.name);
      if (saved.kind) scope.set(saved.name, this.#declare(saved, saved.kind));
      else this.#notes.add({}, `The variable ${quoted(saved.name)} holds an object, and was left out.`);
    }
    for (const saved of all) {
      const declaration = this.#byName.get(scope.get(saved.name) ?? '');
      if (!declaration || !saved.expression?.trim() || this.#isSecret(saved)) continue;
      const expression = this.bind(saved.expression, scope);
      const readsItself = expression.includes(variableReference(scope.get(saved.name) ?? ''));
      if (readsItself || !parseExpression(expression).tree) {
        this.#notes.add({}, `The expression of ${quoted(saved.name)} cannot be computed, and was left out.`);
        continue;
      }
      declaration.expression = expression;
      delete declaration.value;
    }
    return scope;
  }

  #isSecret({ name, kind, value, isSensitive, expression = '' }: Saved): boolean {
    if (isSensitive || this.#secrets.has(plainName(name))) return true;
    return kind === 'DT_WSTR' && (isSecretName(name) || holdsSecret(value) || holdsSecret(expression));
  }

  #declare(saved: Saved, kind: TypeKind): string {
    const [wanted, namespace] = [plainName(saved.name), /^\$\w+/.exec(saved.name)?.[0]];
    const name = (namespace ? this.#parameterNames : this.#variableNames).claim(wanted);
    const qualified = `${namespace ?? 'User'}::${name}`;
    const [isSecret, isAssigned] = [this.#isSecret(saved), this.#assigned.has(wanted)];
    const declaration: Parameter = savedVariable(kind, isSecret ? '' : saved.value, isAssigned);
    if (isSecret) delete declaration.value;
    const note = (what: string): void => this.#notes.add({}, `${quoted(saved.name)} ${what}`);
    if (isSecret)
      note('may hold a secret, so its value was not copied. If it is needed, give it for each run.');
    else if (declaration.value === undefined) note('has a saved value that could not be read, and is NULL.');
    if (name !== wanted && saved.id !== undefined)
      note(`is ${quoted(qualified)} in the flow, where names cannot repeat.`);
    if (namespace === '$Project') declaration.project = true;
    (namespace ? this.parameters : this.variables)[name] = declaration;
    if (isAssigned) this.#changing.add(declaration);
    if (saved.id) this.#byId.set(saved.id.toUpperCase(), qualified);
    this.#byName.set(qualified, declaration);
    return qualified;
  }
}
