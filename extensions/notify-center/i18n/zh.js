module.exports = {
    title: '消息中心',
    description: '游戏的消息中心，带实时消息调试面板和全项目消息目录',
    tips: {
        bindings: '要监听的消息，以及每条消息要调用的处理函数。',
        lifetime: 'WhileEnabled：仅在组件启用且节点激活时监听。UntilDestroyed：隐藏时也监听；若预制体实例化时未激活，则从首次激活开始监听。',
        msg: '消息名，或 player.*、* 这样的通配模式。',
        handlers: '每个都以 (data, customEventData, msg, src) 调用。',
        once: '只接收第一次消息，每次启用后重新生效。',
        priority: '优先级高的监听者先收到消息。',
        skipCurrent: '若本节点在该消息派发期间被启用，则不接收这一次消息。',
        sentMsg: '要发送的消息名。',
        trigger: 'Click：点击本节点上的 Button 时。Enable：每次启用本组件时。Manual：仅在调用 send() 时。',
        delivery: 'Notify：立即发送。Post：在本帧更新之后发送。Retain：立即发送，并保留给之后加入的监听者。',
        payloadType: '随消息发送的数据类型。',
        payload: '要发送的文本、数字、true/false 或 JSON。',
        payloadNode: 'Payload Type 为 Node 时要发送的节点。',
    },
};
