import { attribute, descendants, type XmlElement } from './xml.ts';

const SECRET_WORD = String.raw`(?:pass(?:word|wd|phrase)|pwd|secret|token|credentials?|(?:api|access|account|private)[ _]?key|signature)`;

const COMMAND_PASSWORD = /(\b(?:sqlcmd|osql|bcp)\b.*\s[-/]P\s*)[^\s']+/g;

/** Whether a variable or a setting of this name is likely to hold a secret. */
export function isSecretName(name: string): boolean {
  return new RegExp(String.raw`${SECRET_WORD}|(?:^|[_ ])pass$`, 'i').test(name) || /[a-z]Pass$/.test(name);
}

/** Whether text holds a secret as connection strings, addresses and command lines do. */
export function holdsSecret(text: string): boolean {
  return (
    new RegExp(String.raw`(?:${SECRET_WORD}|\bsig)\s*=|://[^\s/:@]+:[^\s/@]+@`, 'i').test(text) ||
    text.search(COMMAND_PASSWORD) >= 0
  );
}

/** The plain names of the variables that a package's expressions use as a password, whatever they are called. */
export function variablesUsedAsSecrets(roots: readonly XmlElement[]): Set<string> {
  const variable = String.raw`@\[?(?:[^\]:]+::)?([^\]@]+(?=\])|\w+)`;
  const appended = new RegExp(String.raw`${SECRET_WORD}\s*=\s*'?"\s*\+\s*${variable}`, 'gi');
  const matches = roots.flatMap(descendants).flatMap((element) => {
    const isSecret = element.tag === 'PropertyExpression' && isSecretName(attribute(element, 'Name'));
    const text = attribute(element, 'Expression') || element.text;
    return [...text.matchAll(isSecret ? new RegExp(variable, 'g') : appended)];
  });
  return new Set(matches.map(([, name]) => name));
}

/** SQL, or an expression that computes it, with `***` for what follows a word such as `PASSWORD =`. */
export function sqlWithoutSecrets(sql: string): string {
  const quotedValue = new RegExp(String.raw`(${SECRET_WORD}[\]"]?\s*=\s*N?('+))[^']+`, 'gi');
  const inConnectionString = new RegExp(String.raw`([;'"]\s*${SECRET_WORD}\s*=\s*)(?!N?')[^;'"]+`, 'gi');
  return sql
    .replace(quotedValue, '$1***')
    .replace(inConnectionString, '$1***')
    .replace(COMMAND_PASSWORD, '$1***');
}
