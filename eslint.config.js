import js from '@eslint/js';
import importX, { createNodeResolver } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import vueParser from 'vue-eslint-parser';

const SOURCES = ['src-*/**/*.{ts,vue}'];

/** Top to bottom. A folder may import only from the rows below its own. */
const MAIN_LAYERS = [['app', 'cli'], ['jobs'], ['inspect'], ['engine'], ['formats']];

const zones = [
  { target: 'src-shared', from: ['src-main', 'src-renderer'] },
  { target: 'src-main', from: 'src-renderer' },
  { target: 'src-renderer', from: 'src-main' },
  ...MAIN_LAYERS.flatMap((layer, depth) =>
    layer.map((folder) => ({
      target: `src-main/${folder}`,
      from: MAIN_LAYERS.slice(0, depth + 1)
        .flat()
        .filter((other) => other !== folder)
        .map((other) => `src-main/${other}`),
    })),
  ),
];

const NODE = ['node:*', 'better-sqlite3'];
const ELECTRON = ['electron'];
const VUE = ['vue', 'pinia', 'reka-ui', '@vueuse/*'];

function forbid(...group) {
  return { 'no-restricted-imports': ['error', { patterns: [{ group, message: 'Not in this layer.' }] }] };
}

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name=fc][callee.property.name=assert]',
          message: 'fc.assert returns a promise. Await it, or the test cannot fail.',
        },
      ],
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: SOURCES,
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    plugins: { 'import-x': importX },
    languageOptions: {
      // For .ts files too, so that the search for cycles can follow their imports of components.
      parser: vueParser,
      parserOptions: { parser: typescript.parser, projectService: true, extraFileExtensions: ['.vue'] },
    },
    settings: {
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones }],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended']],
    rules: {
      ...vue.configs['no-layout-rules'].rules,
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  { files: ['src-shared/**'], rules: forbid(...NODE, ...ELECTRON, ...VUE) },
  { files: ['src-main/**'], rules: forbid(...ELECTRON, ...VUE) },
  { files: ['src-main/app/**'], rules: forbid(...VUE) },
  {
    files: ['src-renderer/**/*.{ts,vue}'],
    rules: {
      ...forbid(...NODE, ...ELECTRON),
      // The linter cannot see the types that a .vue file exports; vue-tsc checks them.
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
);
