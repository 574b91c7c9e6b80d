// The project's own lint rules: one step a line. A loop's head may still hold several.
/// <reference lib="deno.unstable" />

function isInLoopHead(node: Deno.lint.SequenceExpression | Deno.lint.VariableDeclaration): boolean {
  const { parent } = node;
  return parent.type === "ForStatement" && (parent.init === node || parent.update === node);
}

const plugin: Deno.lint.Plugin = {
  name: "one-step",
  rules: {
    "no-comma-sequence": {
      create: (context) => ({
        SequenceExpression(node): void {
          if (!isInLoopHead(node)) context.report({ node, message: "Write each step as a statement of its own" });
        },
      }),
    },
    "one-name-a-declaration": {
      create: (context) => ({
        VariableDeclaration(node): void {
          if (node.declarations.length === 1 || isInLoopHead(node)) return;
          context.report({ node, message: "Declare each name in a statement of its own" });
        },
      }),
    },
  },
};

export default plugin;
