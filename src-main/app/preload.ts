import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CHANNELS } from '../../src-shared/ipc/bridge.ts';

// Each open grid or editor may listen.
ipcRenderer.setMaxListeners(0);

const bridge: Bridge = {
  call: (envelope) => ipcRenderer.invoke(CHANNELS.call, envelope),
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  listen(name, listener) {
    const channel = `${CHANNELS.event}:${name}`;
    const relay = (_: unknown, payload: unknown): void => listener(payload as never);
    ipcRenderer.on(channel, relay);
    return () => void ipcRenderer.off(channel, relay);
  },
  pathOf: (file) => webUtils.getPathForFile(file as File),
  isMac: process.platform === 'darwin',
};

contextBridge.exposeInMainWorld('sluice', bridge);
