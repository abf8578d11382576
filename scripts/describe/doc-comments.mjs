import ts from 'typescript';

// The source, as the built types lose the comments of rows that come from another file.
const { options } = ts.convertCompilerOptionsFromJson(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config.compilerOptions,
  '.',
);
const program = ts.createProgram(
  ['index', 'physics', 'inspector'].map((name) => `components/${name}.ts`),
  options,
);
const checker = program.getTypeChecker();

const isOurs = (node) => !node.getSourceFile().isDeclarationFile;
const oneLine = (text) => (text ?? '').replace(/\s+/g, ' ').trim();
const jsDocOf = (node) => ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
const commentOn = (node) => oneLine(ts.getTextOfJSDocComment(jsDocOf(node)?.comment));

const classes = new Map(
  program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
    .map((node) => [node.name.text, node]),
);

function globalMember(interfaceName, name) {
  const symbol = checker.resolveName(interfaceName, undefined, ts.SymbolFlags.Type, false);
  const member = checker.getPropertyOfType(checker.getDeclaredTypeOfSymbol(symbol), name);
  if (member === undefined) throw new Error(`"${name}" is missing from ${interfaceName}.`);
  return checker.getTypeOfSymbol(member);
}

const typeText = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);

/** A class's comment, and the events of its `@fires` tags. */
export function describeClass(name) {
  const node = classes.get(name);
  const fired = (jsDocOf(node)?.tags ?? []).filter(({ tagName }) => tagName.text === 'fires');
  const events = fired.map(({ comment }) => {
    const [event, ...words] = oneLine(comment).split(' ');
    const type = typeText(globalMember('GlobalEventHandlersEventMap', event));
    return { name: event, description: words.join(' '), type };
  });
  return { description: commentOn(node), events };
}

/** The properties and methods that the kit gives a tag's element, by name. */
export function describeMembers(tag) {
  const members = new Map();
  for (const symbol of checker.getPropertiesOfType(globalMember('HTMLElementTagNameMap', tag))) {
    const declarations = symbol.declarations?.filter(isOurs) ?? [];
    // A row that is declared again has its latest comment last.
    const description = declarations.map(commentOn).findLast(Boolean);
    const isHidden = declarations.some(
      (node) =>
        ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
        node.parent.name?.text === 'MirrorElement',
    );
    if (description === undefined || isHidden || /^__@|Callback$/.test(symbol.name)) continue;
    const type = checker.getTypeOfSymbol(symbol);
    const signature = symbol.flags & ts.SymbolFlags.Method ? type.getCallSignatures()[0] : undefined;
    members.set(symbol.name, {
      name: symbol.name,
      description,
      declaredIn: declarations[0].parent.name?.text,
      type: typeText(signature?.getReturnType() ?? type),
      parameters: signature?.parameters.map((parameter) => ({
        name: parameter.name,
        type: typeText(checker.getTypeOfSymbol(parameter)),
        optional: checker.isOptionalParameter(parameter.valueDeclaration),
      })),
    });
  }
  return members;
}
