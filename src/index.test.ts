import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { publicTypes } from './testing/public-types.ts';

const built = (file) => fileURLToPath(new URL(`../dist/${file}`, import.meta.url));

// If this fails and every program written against the old types still works: npx vitest run src/index.test.ts -u
test('the library’s public types are those that were promised', async () => {
  const types = publicTypes({ sandtable: built('index.d.ts'), 'sandtable/node': built('node.d.ts') });
  await expect(types).toMatchFileSnapshot('fixtures/public-types.txt');
});
