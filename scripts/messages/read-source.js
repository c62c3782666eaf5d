// What the source says: which messages it names, and which words it holds itself.
import ts from 'typescript';

function nodesOf(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void nodesOf(child, found));
  return found;
}

/** Every string that could be an id. One that is put together counts as all that its type allows. */
export function namedIn(file, checker) {
  return nodesOf(file).flatMap((node) => {
    if (ts.isStringLiteralLike(node)) return [node.text];
    if (!ts.isTemplateExpression(node) || !/^\w+\./.test(node.head.text)) return [];
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).flatMap(({ value }) => value ?? []);
  });
}

const SPOKEN_ATTRIBUTE = /^(aria-(label|description|valuetext|roledescription)|alt|title|label)$/;
/** A capitalised word, or two words in a row. */
const PROSE = /(^|\s)\p{Lu}\p{Ll}+($|[\s.,:!?…])|\p{Ll}{2}[,.]? \p{L}{2}/u;
const NAMES = /\b(Regatta|Python|JavaScript|Java)\b/g;
/** Names under which a string is for a program: a class, a selector, a key or a command. */
const FOR_PROGRAMS =
  /^(className|style|rel|d|transform|preserveAspectRatio|aria-keyshortcuts|authorization|querySelector(All)?|closest|matches|matchMedia|\w*Error|refuse|warn|\w*([cC]lass(es|Name)?|KEYS?|[cC]ommand|COMMANDS?))$/;

function nameOf(node) {
  if (ts.isJsxElement(node)) return node.openingElement.tagName.getText();
  const named = ts.isCallOrNewExpression(node) ? node.expression : node;
  return (ts.isIdentifier(named) ? named : named.name)?.getText() ?? '';
}

function isForPrograms(node) {
  const { parent } = node;
  if (ts.isBinaryExpression(parent) && /^[=!]==$/.test(parent.operatorToken.getText())) return true;
  if (parent.name === node || ts.isCaseClause(parent) || ts.isLiteralTypeNode(parent)) return true;
  return Boolean(
    ts.findAncestor(parent, (above) =>
      (ts.isJsxElement(above) ? /^(code|pre|kbd)$/ : FOR_PROGRAMS).test(nameOf(above)),
    ),
  );
}

function isWords(node) {
  const isText = ts.isJsxText(node);
  if (!(isText || ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node))) return false;
  const text = node.text.replace(NAMES, '');
  const { parent } = node;
  const isSpoken = isText || (ts.isJsxAttribute(parent) && SPOKEN_ATTRIBUTE.test(nameOf(parent)));
  return (isSpoken ? /\p{L}/u : PROSE).test(text) && !isForPrograms(node);
}

/** Text for people that stands in the file itself. */
export function wordsIn(file) {
  return nodesOf(file)
    .filter(isWords)
    .map((node) => ({
      line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1,
      text: node.text.trim().replace(/\s+/g, ' '),
    }));
}
