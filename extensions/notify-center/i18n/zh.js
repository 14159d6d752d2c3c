module.exports = {
    title: '消息中心',
    description: '游戏的消息中心，带实时消息调试面板和全项目消息目录',
};
