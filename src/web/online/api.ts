import type { BattleSummary, Complaint, ServerFacts } from '../../match/online.ts';
import { InputError } from '../../text/problem.ts';

export interface Pass {
  id: string;
  token: string;
}

const NO_ANSWER = {
  en: 'The server does not answer. Check your connection, then try again.',
  fr: 'Le serveur ne répond pas. Vérifiez votre connexion, puis réessayez.',
};
const PROBE_MILLISECONDS = 10_000;

/** The server's own refusal, as opposed to its silence. */
export class Refused extends InputError {
  readonly reason: string;

  constructor({ error, problems }: Complaint) {
    super(problems);
    this.reason = error;
  }
}

/** Relative to the app, so that a proxy may serve both under a path of its own. */
export function apiUrl(path: string): URL {
  return new URL(`api/${path}`, document.baseURI);
}

export async function call(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(apiUrl(path), init).catch(() => undefined);
  if (response?.ok) return response;
  const body = (await response?.json().catch(() => undefined)) as Partial<Complaint> | undefined;
  throw Array.isArray(body?.problems) ? new Refused(body as Complaint) : InputError.of(NO_ANSWER);
}

export function callAbout({ id, token }: Pass, path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  return call(`battles/${encodeURIComponent(id)}/${path}`, { ...init, headers });
}

export async function summaryOf(pass: Pass): Promise<BattleSummary> {
  return (await callAbout(pass, 'summary')).json() as Promise<BattleSummary>;
}

/** Whether an error says that the server does not know a link, as opposed to not answering. */
export function isUnknownLink(error: unknown): boolean {
  return error instanceof Refused && error.reason === 'wrongToken';
}

/** Nothing, where the app comes from static files or the device is offline. */
export async function findServer(): Promise<ServerFacts | undefined> {
  try {
    const response = await call('server', { signal: AbortSignal.timeout(PROBE_MILLISECONDS) });
    const facts = (await response.json()) as ServerFacts;
    return Array.isArray(facts.networkUrls) ? facts : undefined;
  } catch {
    return undefined;
  }
}
