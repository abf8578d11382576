/** By document or shadow root, the ids that its labels are for. They are looked for once in a run of changes. */
const labelledIds = new Map<Node, Set<string>>();

function isNamedByLabel(element: Element): boolean {
  const root = element.getRootNode() as Node & ParentNode;
  if (labelledIds.size === 0) queueMicrotask(() => labelledIds.clear());
  if (!labelledIds.has(root))
    labelledIds.set(root, new Set(Array.from(root.querySelectorAll('label'), ({ htmlFor }) => htmlFor)));
  return labelledIds.get(root)!.has(element.id);
}

/** Each `labels` that has been read makes every later change to the page slower, so it is read only where there are some. */
export function labelsOf(element: Element & { readonly labels: NodeList }): Node[] {
  const hasLabels = element.closest('label') !== null || (element.id !== '' && isNamedByLabel(element));
  return hasLabels ? [...element.labels] : [];
}
