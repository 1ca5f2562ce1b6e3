/** Carries only the id of a battle that has just been saved: each window reads for itself what it may show. */
const channel = new BroadcastChannel('sandtable.battles');

export function announce(id: string): void {
  channel.postMessage(id);
}

/** Calls `listener` whenever another window saves the battle. It gives the way to stop. */
export function onAnnounced(id: string, listener: () => void): () => void {
  const hear = ({ data }: MessageEvent): void => {
    if (data === id) listener();
  };
  channel.addEventListener('message', hear);
  return () => channel.removeEventListener('message', hear);
}
