import { build } from './compile.js';
import { installIfStale } from './install.js';

const names = process.argv.slice(2);

// npm runs `prepare` from inside an installation, which must not start another.
if (process.env.npm_lifecycle_event !== 'prepare') installIfStale();
build(names.length > 0 ? names : undefined);
