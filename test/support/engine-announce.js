const { require: requireTypeScript } = require('tsx/cjs/api');

module.exports = () => {
    const { chosenEngine } = requireTypeScript('../../tools/engine/choice.ts', __filename);
    process.stderr.write(`\nEngine: ${chosenEngine().description}\n`);
};
