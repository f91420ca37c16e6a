import { app } from 'electron';
import { BrowseHost } from '../jobs/browse-host.ts';

export const browseHosts = { table: new BrowseHost(), console: new BrowseHost(), counts: new BrowseHost() };

/** A run waits for this, since it cannot write a database that is being read. */
export async function stopBrowsing(): Promise<void> {
  await Promise.all(Object.values(browseHosts).map((host) => host.stop()));
}

export async function closeBrowseHosts(): Promise<void> {
  await Promise.all(Object.values(browseHosts).map((host) => host.close()));
}

app.once('will-quit', () => void closeBrowseHosts());
