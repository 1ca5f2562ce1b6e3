import { build, compile } from './compile.js';
import { installIfStale } from './install.js';

/** Gets `bench` or `qualify` ready to run. */
const [folder] = process.argv.slice(2);

installIfStale();
if (folder === 'bench') installIfStale('bench/peer');
build(['command', 'example', ...(folder === 'bench' ? ['app'] : [])]);
compile(folder);
