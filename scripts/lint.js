import { runChecks, STATIC_CHECKS } from './checks.js';
import { build } from './compile.js';
import { installIfStale } from './install.js';

installIfStale();
build(['command']);
await runChecks(STATIC_CHECKS);
