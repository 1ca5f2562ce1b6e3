import { test } from 'node:test';
import { batteryChecks } from 'sandtable';
import { openCatalogue } from 'sandtable/node';

const catalogue = await openCatalogue(['dist/index.js']);
const { system, setup } = await catalogue.loadSetup({ scenario: 'causeway/crossing' });

for (const check of batteryChecks(system, setup, { seeds: 10 })) await test(check.name, () => check.run());
