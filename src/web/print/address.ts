export const PRODUCTS = ['cards', 'kit', 'png', 'tts'] as const;
export type Product = (typeof PRODUCTS)[number];

/** What the Print page is asked for. Its address holds all of it; how it is printed is kept by the browser. */
export interface Order {
  /** A pack's id for its whole set, or a scenario's. */
  scenario: string;
  houseRules: readonly string[];
  product: Product;
}

export function isScenario(reference: string): boolean {
  return reference.includes('/');
}

/** A scenario makes its kit unless it is asked for something else, and a whole set has no kit. */
function productFor(scenario: string, asked: string | null | undefined): Product {
  const product = PRODUCTS.find((known) => known === asked) ?? 'kit';
  return product === 'kit' && !isScenario(scenario) ? 'cards' : product;
}

export function printAddress({
  scenario,
  houseRules = [],
  product,
  only,
}: Partial<Order> & Pick<Order, 'scenario'> & { only?: readonly string[] }): string {
  const query = new URLSearchParams(isScenario(scenario) ? houseRules.map((house) => ['house', house]) : []);
  if (productFor(scenario, product) !== productFor(scenario, undefined)) query.set('make', product!);
  if (only) query.set('only', only.join(', '));
  return `#/print/${scenario}${String(query) && `?${String(query)}`}`;
}

/** The cards that an address picks out, as they would be typed. */
export function onlyIn(address: string): string {
  return new URLSearchParams(address.split('?')[1]).get('only') ?? '';
}

export function orderIn(address: string, usualPack: string): Order {
  const [path = '', search] = address.split('?');
  const query = new URLSearchParams(search);
  const scenario = path.replace(/^#\/print\/?|\/$/g, '') || usualPack;
  const houseRules = isScenario(scenario) ? query.getAll('house') : [];
  return { scenario, houseRules, product: productFor(scenario, query.get('make')) };
}
