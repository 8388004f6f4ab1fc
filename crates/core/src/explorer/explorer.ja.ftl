# Translated by a language model.

explorer-title = 局面検索
explorer-no-games = 対局なし
explorer-move = 手
explorer-indexing = 棋譜の索引を作成中です。残り { $count } 件。
book-make = 定石集を作る
book-depth = 各手順の手数（空欄ならすべて）
book-about = 表で選んだ棋譜、選んでいなければ一覧の { $count } 件すべてを、新しい研究にまとめます。元の棋譜は変わりません。
book-title = 棋譜 { $count } 件の定石集
book-made = 棋譜 { $count } 件を研究 { $id } にまとめました。
book-left-out = { $count } 件は除きました。ルールや開始局面が違うか、手数が多すぎます。
