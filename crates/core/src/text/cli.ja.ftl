# Translated by a language model.

no-desktop = デスクトップが見つからないため、ターミナルで起動します。ブラウザーで遊ぶには `wuziqi serve` を実行してください。
positions-from-keyboard = h8i9j10 のように、1行に1局面ずつ入力してください。Ctrl+D で終了します。

analysis-heading = { $color }の有力な手と勝率：
analysis-win = （{ $moves }手で勝ち）
analysis-loss = （{ $moves }手で負け）
analysis-effort = 深さ{ $depth }、{ $nodes }ノード。

solve-win = { $color }の必勝です：{ $line }
solve-loss = 相手が最善なら{ $color }の負けです：{ $line }
solve-draw = 双方最善なら引き分けです。{ $color }は { $line } と打てます。
solve-no-fours = { $color }に四追い勝ち（VCF）はありません。
solve-no-threats = { $color }に追い詰め（VCT）はありません。
solve-no-win = { $color }に必勝手順はありません。
solve-unknown = 読み切れませんでした。--time や --hash を増やすと解けるかもしれません。
hash-too-large = --hash { $size } は、このプロセスが使えるメモリーの量を超えています。--hash を小さくするか、メモリーの上限を引き上げてください。

overwrite-needs-force = { $file } にはすでに対局があるため、変更していません。別のファイルを指定するか、--force を付けて上書きしてください。
overwrite-library = { $file } は棋譜帳などのデータベースのため、変更していません。別のファイルを指定してください。
overwrite-changed = { $file } は処理中に別のプログラムが保存したため、その内容のままにしてあります。
overwrite-other-games = { $file } は、ほかの対局が失われるため変更していません。別のファイルに書き出してください。
overwrite-broken-games = { $file } は、中の壊れた対局が失われるため変更していません。別のファイルに書き出してください。
overwrite-unread-parts = { $file } は、読み込んでいない部分が失われるため変更していません。別のファイルに書き出してください。
overwrite-unheld-parts = { $file } は、この形式では内容をすべて保存できないため変更していません。別のファイルに書き出してください。

serve-already-running = この棋譜帳を使う wuziqi が、上のアドレスですでに動いています。
serve-other-flags = この棋譜帳を使う wuziqi が、上のアドレスですでに動いていますが、{ $flags } は指定されていません。先に停止するか、WUZIQI_HOME を別のフォルダーに設定してください。
serve-other-unreachable = 別の wuziqi サーバーがこの棋譜帳を使用中ですが、アドレスが不明か、応答がありません。先に停止するか、WUZIQI_HOME を別のフォルダーに設定してください。
serve-token-not-kept = 所有者のトークンをまだ保存できません（{ $cause }）。フォルダーに書き込めるようになり次第、保存します。

serve-running = wuziqi は上のアドレスで動いています。Ctrl+C で停止します。
serve-no-browser = ブラウザーを起動できませんでした。上のアドレスをブラウザーで開いてください。

saving-unusable = { $path } を使えません（{ $cause }）。使えるようになり次第、対局を保存します。
saving-left = { $count }局を棋譜帳に保存できませんでした。{ $detail } に残してあり、次回の起動時に追加されます。
saving-left-elsewhere = { $count }局を棋譜帳に保存できませんでした。追加するには次を実行してください：wuziqi games import { $detail }
saving-lost = { $count }局をどこにも保存できませんでした（{ $detail }）。
solve-progress = { $time } · ノード：{ $nodes } · 証明済みの局面：{ $count }
solve-refuted = 破った受け：{ $done } / { $all }
solve-no-tree = 何も証明されなかったため、木は書き出されません。
solve-part-of-tree = すべての受けは載っていません。証明が大きすぎるか、全探索によるものです。
solve-legend = { "=" } 受かる、- 負け、? 不明。
