# Translated by a language model.

web-settings = 設定
web-menu = メニュー
web-language = 言語
web-translated-by-model = この日本語は言語モデルによる翻訳です。
web-scheme = 外観
web-scheme-system = 自動
web-scheme-light = ライト
web-scheme-dark = ダーク
web-theme-wood = 木目
web-theme-paper = 和紙
web-theme-celadon = 青磁
web-stones = 石
web-stones-polished = つや
web-stones-flat = フラット
web-stones-jade = ひすい
web-setting-numbers = 手順番号
web-setting-sound = 石の音
web-setting-vibration = 振動
web-setting-confirm = タッチ操作では着手を確認
web-new-game = 新しい対局
web-close-game = 対局を閉じる
web-not-found = 見つかりません
web-no-such-page = このアドレスにページはありません。
web-bad-request = アドレスかフォームに、解釈できない内容があります。リンクを確認するか、ホームからやり直してください。
web-no-such-game = この対局は閉じられたか、削除されたか、別のブラウザーのものです。

web-size = 盤（19、12x9 など）
web-connect = 並べる数（5、4,5,5,5 など）
web-rule = ルール
web-level = レベル
web-play = 対局開始
web-resume = 対局を再開
web-change = 変更
web-unreachable = wuziqi に接続できません。起動しているか確認して、もう一度お試しください。
web-continue = 再開：{ $pairing }
web-move-count = { $count }手
web-server-full = サーバーの対局数が上限に達しています。しばらくしてからお試しください。

web-board = 盤
web-tap-again = もう一度タップで着手
web-moves = 棋譜
web-won = 勝ち
web-forbidden = 禁手
web-offline = wuziqi に接続できません。起動しているか確認してください。再接続しています…

site-sections = セクション
site-play = 対局
site-games = 棋譜
site-analyse = 検討
site-puzzles = 問題
site-learn = 入門
site-step-first = 最初へ
site-step-back = 前の手
site-step-forward = 次の手
site-step-last = 最後へ
