/** Makes something once for each battle's content, and keeps it as long as that content is in use. */
export function perContent<Content extends object, Table>(
  make: (content: Content) => Table,
): (content: Content) => Table {
  const tables = new WeakMap<Content, Table>();
  return (content) => {
    let table = tables.get(content);
    if (table === undefined) tables.set(content, (table = make(content)));
    return table;
  };
}
