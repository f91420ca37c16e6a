import { expect, test } from 'vitest';
import { leftOut, spelledOut } from '../../../src-renderer/editors/components/aligned-rows.ts';

const INPUTS = [['id', 'city'], ['ID', 'zip'], ['Zip']];

test("by default the first input's columns are matched by name", () => {
  expect(spelledOut(undefined, INPUTS)).toEqual([
    { name: 'id', from: ['id', 'ID', null] },
    { name: 'city', from: ['city', null, null] },
  ]);
});

test('an input that was connected after the list was made goes by name, even while its columns are unknown', () => {
  const listed = [{ name: 'zip', from: ['city', null] }];
  expect(spelledOut(listed, [...INPUTS, undefined])).toEqual([
    { name: 'zip', from: ['city', null, 'Zip', 'zip'] },
  ]);
});

test('left-out columns of one name share a row', () => {
  expect(leftOut(spelledOut(undefined, INPUTS), INPUTS)).toEqual([
    { name: 'zip', from: [null, 'zip', 'Zip'] },
  ]);
});
