### Sharing a study by a link.

share-title = 用链接分享
share-about = 拿到链接的人能看到这份研究的最新内容和注释，引擎是关闭的。
share-to-read = 只能阅读
share-to-copy = 可以阅读和复制
share-back = 返回研究
share-copy = 复制到我的棋谱
share-read-only = 这份研究只能阅读，请沿着其中的着法走。
