### Sharing a study by a link.

share-title = 用連結分享
share-about = 拿到連結的人能看到這份研究的最新內容和註釋，引擎是關閉的。
share-to-read = 只能閱讀
share-to-copy = 可以閱讀和複製
share-back = 返回研究
share-copy = 複製到我的棋譜
share-read-only = 這份研究只能閱讀，請沿著其中的著法走。
