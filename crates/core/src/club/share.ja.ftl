# Translated by a language model.

share-title = リンクで共有
share-about = リンクを持つ人は、その時点の研究をコメント付き・エンジンなしで見られます。
share-to-read = 閲覧用
share-to-copy = 閲覧とコピー用
share-back = 研究に戻る
share-copy = 自分の棋譜にコピー
share-read-only = この研究は閲覧専用です。載っている手をたどってください。
