// What `import ... from 'cc'` gives a test.
import { importEngine } from '../../tools/engine/engine';

module.exports = { __esModule: true, ...importEngine() };
