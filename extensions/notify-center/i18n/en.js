module.exports = {
    title: 'Notify Center',
    description: 'A message centre for your game, with a live traffic debugger and a catalog of every message',
};
