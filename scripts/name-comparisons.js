// Finds code that branches on a game's or a format's name outside that game's or format's own files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const { SyntaxKind } = ts;
const EQUALITIES = [
  SyntaxKind.EqualsEqualsEqualsToken,
  SyntaxKind.ExclamationEqualsEqualsToken,
  SyntaxKind.EqualsEqualsToken,
  SyntaxKind.ExclamationEqualsToken,
];
const SEARCHES = ['includes', 'has', 'indexOf', 'startsWith', 'endsWith'];
const FORMATS = 'src/tournament/formats';

/** Each is `{ file, line, text }`, with the file's path from `root`. */
export function findNameComparisons(root) {
  const read = (file) =>
    ts.createSourceFile(file, readFileSync(join(root, file), 'utf8'), ts.ScriptTarget.Latest);
  const games = readdirSync(join(root, 'src/games'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({ name, home: `^src/(games|computer|cli/games|web/games)/${name}/` }));
  const formats = nodesOf(read(`${FORMATS}/catalog.ts`))
    .filter(ts.isObjectLiteralExpression)
    .flatMap(({ properties }) => properties.map(({ name }) => name?.text))
    .filter((name) => existsSync(join(root, FORMATS, `${name}.ts`)))
    .map((name) => ({ name, home: `^${FORMATS}/${name}[-.]` }));
  if (games.length === 0 || formats.length === 0) throw new Error('Found no games or no formats.');

  const files = readdirSync(join(root, 'src'), { recursive: true })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  return files.sort().flatMap((file) => {
    const foreign = [...games, ...formats].filter(({ home }) => !file.match(home));
    const inGame = games.some(({ home }) => file.match(home));
    const source = read(file);
    const nodes = nodesOf(source);
    const compares = comparisonTest(
      nodes,
      foreign.map(({ name }) => name),
    );
    return nodes
      .filter((node) => compares(node) || (!inGame && sniffsShape(node)))
      .map((node) => ({
        file,
        line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1,
        text: node.getText(source).split('\n')[0],
      }));
  });
}

function nodesOf(node, nodes = []) {
  nodes.push(node);
  node.forEachChild((child) => void nodesOf(child, nodes));
  return nodes;
}

function comparisonTest(nodes, names) {
  const variables = new Map(
    nodes.filter(ts.isVariableDeclaration).map(({ name, initializer }) => [name.text, initializer]),
  );
  /** The strings that an expression spells, be it a literal, a list, a set or a variable of those. */
  const spelt = (node, seen = []) => {
    if (!node || seen.includes(node)) return [];
    const within = (inner) => spelt(inner, [...seen, node]);
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (ts.isIdentifier(node)) return within(variables.get(node.text));
    if (ts.isArrayLiteralExpression(node)) return node.elements.flatMap(within);
    if (ts.isNewExpression(node)) return within(node.arguments?.[0]);
    const wraps = [ts.isParenthesizedExpression, ts.isAsExpression, ts.isSatisfiesExpression];
    return wraps.some((is) => is(node)) ? within(node.expression) : [];
  };
  const isName = (node) => spelt(node).some((text) => names.includes(text));
  const isPartOfName = (node) =>
    spelt(node).some((text) => names.some((name) => name.includes(text)));

  return (node) => {
    if (ts.isCaseClause(node)) return isName(node.expression);
    if (ts.isBinaryExpression(node)) {
      return EQUALITIES.includes(node.operatorToken.kind) && [node.left, node.right].some(isName);
    }
    if (!ts.isCallExpression(node) || !SEARCHES.includes(node.expression.name?.text)) return false;
    const [within, sought] = [node.expression.expression, node.arguments[0]];
    const searchesName = ['game', 'format'].includes(lastNameOf(within));
    return isName(within) || isName(sought) || (searchesName && isPartOfName(sought));
  };
}

/** `'solo' in rules` asks which game it is, in other words. */
function sniffsShape(node) {
  return (
    ts.isBinaryExpression(node) &&
    node.operatorToken.kind === SyntaxKind.InKeyword &&
    ts.isStringLiteralLike(node.left) &&
    (lastNameOf(node.right) === 'rules' || node.right.name?.text === 'move')
  );
}

function lastNameOf(node) {
  return (node.name ?? node).text;
}
