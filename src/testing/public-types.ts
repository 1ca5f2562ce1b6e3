import ts from 'typescript';

const printer = ts.createPrinter({ removeComments: true });

function isPrivate(node: ts.Node): boolean {
  return (
    ts.isClassElement(node) &&
    ((node.name !== undefined && ts.isPrivateIdentifier(node.name)) ||
      (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) !== 0)
  );
}

/** A declaration without what a caller cannot see: comments, private members, and the file that it is in. */
function written(statement: ts.Node): string {
  const shown = ts.isClassDeclaration(statement)
    ? ts.factory.updateClassDeclaration(
        statement,
        statement.modifiers,
        statement.name,
        statement.typeParameters,
        statement.heritageClauses,
        statement.members.filter((member) => !isPrivate(member)),
      )
    : statement;
  return printer
    .printNode(ts.EmitHint.Unspecified, shown, statement.getSourceFile())
    .replace(/^(export )?(declare )?/, '')
    .replaceAll(/import\(["']\.[^)]+\)\./g, '')
    .replaceAll('    ', '  ');
}

/** What built `.d.ts` files export, and every type of ours that those mention, in an order that refactoring leaves alone. */
export function publicTypes(entries: Readonly<Record<string, string>>): string {
  const program = ts.createProgram(Object.values(entries), {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const reached = new Set<ts.Node>();

  function reach(symbol: ts.Symbol | undefined): void {
    const original =
      symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of original?.declarations ?? []) {
      const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
      const ours = !program.isSourceFileFromExternalLibrary(declaration.getSourceFile());
      if (ours && statement.parent && ts.isSourceFile(statement.parent)) reached.add(statement);
    }
  }

  function follow(node: ts.Node): void {
    if (ts.isIdentifier(node)) reach(checker.getSymbolAtLocation(node));
    else if (!isPrivate(node)) node.forEachChild(follow);
  }

  const lists = Object.entries(entries).map(([name, file]) => {
    const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);
    exported.forEach(reach);
    const names = exported.map((symbol) => `  ${symbol.name},\n`).sort();
    return `'${name}' exports {\n${names.join('')}}`;
  });
  for (const statement of reached) follow(statement);
  return `${[...lists, ...[...reached].map(written).sort()].join('\n\n')}\n`;
}
