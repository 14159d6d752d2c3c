// What `import ... from 'cc/env'` gives a test. The Jest project sets PLACE.
import { flagsFor } from '../../tools/engine/flags';

module.exports = { __esModule: true, ...flagsFor(PLACE) };
