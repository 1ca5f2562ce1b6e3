/** `#/workshop/attrition` lists a system's projects, and `#/workshop/my-k3x9q2/cards` is a tab of one. */
export function workshopAddress(subject: string, tab?: string, query: Record<string, string> = {}): string {
  const search = String(new URLSearchParams(query));
  return `#/workshop/${[subject, tab].filter(Boolean).join('/')}${search && `?${search}`}`;
}

export function inAddress(name: string): string | undefined {
  return new URLSearchParams(location.hash.split('?')[1]).get(name) ?? undefined;
}
