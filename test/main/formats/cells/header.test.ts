import { expect, test } from 'vitest';
import { read } from '../flat-file/read.ts';

test.each([
  ['years', 'region,2023,2024\nEU,5,6\nUS,7,8\n', 'region 2023 2024', 2],
  ['years alone, under a title', 'Sales\n2023,2024\n5,6\n7,8\n', '2023 2024', 2],
  ['dates', 'item,2024-01-31,2024-02-29\nnut,5,6\n', 'item 2024-01-31 2024-02-29', 1],
  ['a run of numbers', '0,1,2\n5,9,4\n7,3,8\n', '0 1 2', 2],
  ['a blank first name', ',value\n0,5\n1,6\n', 'Column1 value', 2],
  ['a blank name over text', ',a,b\nx,p,q\ny,r,s\n', 'Column1 a b', 2],
  ['one name over repeating text', 'name,\nBob,EU\nAl,EU\n', 'name Column2', 2],
  ['repeated names', 'qty,QTY,qty_2,qty\n1,2,3,4\n', 'qty QTY_3 qty_2 qty_4', 1],
  ['a name that starts with #', '#,colour\n#1,red\n#2,blue\n', '# colour', 2],
  ['nothing below', 'k,v\n', 'k v', 0],
  ['nothing below, under a title', 'Report\n\nk,v\n', 'k v', 0],
  ['text below, under a title', 'Staff\nname,city\nBob,Rome\nAl,Oslo\n', 'name city', 2],
  ['export lines as wide as the table', 'Report,Sales\nExported,2025-01-31\n\nid,n\n1,5\n2,6\n', 'id n', 2],
  ['labelled lines as wide as the table', 'Region:,EU\nid,n\n1,5\n2,6\n', 'id n', 2],
  ['a title over one column', 'Sales report\n\nn\n1\n2\n', 'n', 2],
  ['a gap in one column', 'code\n\nA1\n2\n3\n', 'code', 3],
  ['a gap and an odd row below', 'name,score\nBob,5\n\nAl,absent\nJo,6\nEd,7\n', 'name score', 4],
  ['a gap just below', 'name,score\n\nAl,absent\nJo,6\nEd,7\n', 'name score', 3],
  ['a gap just below, over wider rows', 'name,city\n\nAl,Rome,IT\nJo,Oslo,NO\n', 'name city', 2],
  ['a short first row', 'a,b,c\nx\n1,2,3\n4,5,6\n', 'a b c', 3],
  ['fewer names than fields', 'a,b\n1,2,3\n4,5,6\n', 'a b', 2],
  ['fewer names than fields of text', 'name,city\nBob,Rome,IT\nAl,Oslo,NO\n', 'name city', 2],
  ['more names than fields', 'a,b,c\nx,y\np,q\nr,s\n', 'a b c', 3],
  ['sparse rows, under a title', 'Title\nname,a,b\nBob,,\nAl,,\n', 'name a b', 2],
  ['sparse rows, under a padded title', 'Title,,\nname,a,b\nBob,,\nAl,,\n', 'name a b', 2],
  ['no names, and one row', '1,Bob\n', 'Column1 Column2', 1],
  ['a blank name, above a gap', 'name,\n\nBob,\nAl,\n', 'name', 2],
  ['sparse first rows', 'a,b,c\nx,,\ny,,\np,q,r\ns,t,u\nv,w,z\n', 'a b c', 5],
])('a header with %s', async (_, content, names, rowCount) => {
  const file = await read(content);
  expect([file.names.join(' '), file.rows.length]).toEqual([names, rowCount]);
});

test('a first row of data is kept, with a note', async () => {
  const file = await read('1,Bob,2.5\n2,Al,3.5\n');
  expect(file).toMatchObject({ names: ['Column1', 'Column2', 'Column3'], lines: [1, 2] });
  expect(file.notes).toMatch(/Line 1 looks like data.*--header/);
});

test('the settings outrank what is detected', async () => {
  expect((await read('7,Bob\n2,Al\n', { header: true })).names).toEqual(['7', 'Bob']);
  expect((await read('\ufeffa,b\nc,d\n', { header: false })).rows.flat()).toEqual(['a', 'b', 'c', 'd']);
  expect((await read('x,y\n"\na,b\n1,2\n', { skipRows: 2 })).lines).toEqual([4]);
  expect((await read('Title,\na,b\n1,2\n', { skipRows: 0 })).names).toEqual(['Title', 'Column2']);
  expect((await read('x\na,2\nb,4\n', { header: false })).rejects).toMatchObject([{ line: 1 }]);
});
