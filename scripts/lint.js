import { runChecks, STATIC_CHECKS } from './checks.js';
import { installIfStale } from './install.js';

installIfStale();
runChecks(STATIC_CHECKS);
