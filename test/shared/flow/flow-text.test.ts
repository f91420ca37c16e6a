import { expect, test } from 'vitest';
import { formatFlow, parseFlow } from '../../../src-shared/flow/flow-text.ts';

const flowText = (more) => JSON.stringify({ sluice: 1, connections: {}, tasks: [], ...more });
const withComponent = (component) =>
  flowText({ tasks: [{ name: 'T', type: 'dataFlow', components: [component] }] });

test('keys are written in one order however they were given', () => {
  const text = formatFlow(parseFlow(withComponent({ from: 'S', type: 'multicast', name: 'M' })));
  expect(text).toBe(formatFlow(parseFlow(withComponent({ name: 'M', type: 'multicast', from: 'S' }))));
  expect(text.endsWith('}\n')).toBe(true);
});

test('a value past 2^53 is kept exactly', () => {
  const text = flowText({ parameters: { Id: { type: 'DT_I8', value: 0 } } }).replace(
    '"value":0',
    '"value":9007199254740993',
  );
  expect(parseFlow(text).parameters.Id.value).toBe('9007199254740993');
});

test.each([
  [flowText({ sluice: 2, future: true }), /"sluice": 2 is a newer format.*Update Sluice/],
  ['{}', /not a Sluice flow/],
  ['{\n"sluice": 1,,', /not valid JSON.*line 2/],
  [
    withComponent({ name: 'M', type: 'multicast', form: 'S' }),
    /At tasks\[0\]\.components\[0\]: unknown key "form"/,
  ],
  [withComponent({ name: 'M', type: 'multcast' }), /At tasks\[0\]\.components\[0\]\.type/],
  [flowText({ variables: { V: { type: 'DT_I9' } } }), /At variables\.V\.type: "DT_I9" is not a data type/],
  [
    withComponent({
      name: 'S',
      type: 'conditionalSplit',
      cases: Array(1001).fill({ output: 'A', condition: '' }),
    }),
    /1,000 cases/,
  ],
  [`{"sluice": 1, "tasks": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, /nested too deeply/],
])('a bad flow is refused with its place: %#', (text, message) => {
  expect(() => parseFlow(text)).toThrow(message);
});
