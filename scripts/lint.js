import { runChecks, STATIC_CHECKS } from './checks.js';
import { installIfStale } from './install.js';

installIfStale();
await runChecks(STATIC_CHECKS);
