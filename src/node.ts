export { openCatalogue } from './node/plugins.ts';
export { Threads, type ThreadOptions } from './node/threads.ts';
export { serve, type ServeOptions, type Server } from './server/serve.ts';
export { printSupplies } from './node/print-supplies.ts';
