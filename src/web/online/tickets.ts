import type { Text } from '../../text/language.ts';
import { recall, remember } from '../frame/memory.ts';

/** This browser's way into one online battle. */
export interface Ticket {
  id: string;
  token: string;
  /** For the list of battles, when the server does not answer. */
  scenario: Text;
  /** The other links, if the battle was set up here: the server keeps only their hashes. */
  invitations: { side: string | null; token: string }[];
}

const FORMAT = 1;
const KEY = 'online';

/** Where the browser stores nothing, tickets last as long as the page. */
let held: Ticket[] = [];

function isTicket(value: unknown): value is Ticket {
  const { id, token, scenario, invitations } = (value ?? {}) as Partial<Ticket>;
  return (
    typeof id === 'string' &&
    typeof token === 'string' &&
    typeof scenario?.en === 'string' &&
    Array.isArray(invitations)
  );
}

export function tickets(): Ticket[] {
  const stored = recall('localStorage', KEY) as { tickets?: unknown } | null | undefined;
  return Array.isArray(stored?.tickets) ? stored.tickets.filter(isTicket) : held;
}

function store(all: Ticket[]): void {
  held = all;
  remember('localStorage', KEY, { format: FORMAT, tickets: all });
}

export function ticketFor(id: string, token: string): Ticket | undefined {
  return tickets().find((ticket) => ticket.id === id && ticket.token === token);
}

export function forget({ id, token }: Pick<Ticket, 'id' | 'token'>): void {
  store(tickets().filter((ticket) => ticket.id !== id || ticket.token !== token));
}

/** The latest comes first. One that is already kept stays as it is. */
export function keep(ticket: Ticket): void {
  if (!ticketFor(ticket.id, ticket.token)) store([ticket, ...tickets()]);
}

export function usualName(): string {
  const name = recall('localStorage', 'name');
  return typeof name === 'string' ? name : '';
}
