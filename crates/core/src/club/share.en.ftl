### Sharing a study by a link.

share-title = Share by a link
share-about = Whoever has a link sees the study as it then is, with its comments and without the engine.
share-to-read = To read
share-to-copy = To read and copy
share-back = Back to the study
share-copy = Copy to my games
share-read-only = This study is only for reading. Follow one of its moves.
