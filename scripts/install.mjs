import { ensurePackages } from './packages.mjs';

ensurePackages();
