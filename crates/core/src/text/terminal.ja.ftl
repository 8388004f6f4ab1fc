# Translated by a language model.

words-solution = 答え こたえ 正解
words-retry = 再挑戦 リトライ
words-next = 次 つぎ 次へ スキップ

words-say = 発言 チャット
words-mute = ミュート ミュート解除
words-claim = 申請

words-review = 振り返り ふりかえり

menu-tagline = 友だちやコンピューターと五目並べ
menu-game = ゲーム
menu-rule = ルール
menu-size = 盤
menu-height = 高さ
menu-connect = 並べる数
menu-across = 横
menu-up = 縦
menu-rising = 右上がり
menu-falling = 右下がり
menu-opponent = 相手
menu-computer = コンピューター
menu-friend = 友だち
menu-level = レベル
menu-color = 手番
menu-moves-first = { $color }（先手）
menu-clock = 持ち時間
menu-language = 言語
menu-start = 開始
menu-browser = ブラウザーで遊ぶには：wuziqi serve

key-space = Space
key-backspace = Bksp
help-choose = 選択
help-change = 変更
help-move = 移動
help-place = 打つ
help-center = 中央へ
help-draw = 引き分け提案
help-restart = 新しい対局
help-menu = メニュー
help-quit = 終了
help-keys = キー一覧
screen-moves = 棋譜
screen-too-small = ウィンドウを大きくしてください。
screen-yes = はい
screen-no = いいえ
ask-again = もう一局？
ask-leave = この対局は保存されていません。やめますか？

plain-welcome = wuziqi：番号で答えてください。Enter で既定値を選べます。h8 のように手を入力すると、すぐに始まります。
plain-choose = 1-{ $last }から選択 [1]：
plain-ask-size = 盤サイズ（3～26、例：19、12x9）[15]：
plain-ask-connect = 並べる数（3～6、例：4 または 4,5,5,5）[5]：
plain-ask-level = レベル（0はランダム、10が最強）[5]：
plain-intro = 行、列の順に入力するか、{ $point } のように座標を入力してください。「help」でコマンドの一覧を表示します。
plain-ask-row = { $status }。行（1-{ $last }）：
plain-ask-column = 列（1-{ $last } または a-{ $letter }）：
plain-ask-again = もう一局打ちますか？(y/n)
plain-ask-draw = { $color }は提案を受けますか？(y/n)
plain-no-row = 盤の外です。行は1～{ $last }です。
plain-no-column = 盤の外です。列は1～{ $last }、または a～{ $letter } です。
plain-unknown = 「{ $typed }」はここでは使えません。
plain-empty = 何も入力されていません。
plain-too-long = 入力が長すぎます。
plain-not-text = 入力が UTF-8 のテキストではありません。
plain-forbidden = 禁点（!）：{ $points }
plain-foul-lines = 禁手になる並び：{ $lines }
plain-help =
    h3, 3 8, 3,8     3行目の8列目（h）に打つ
    undo, redo       手を戻す、戻した手を進める（待った、進む）
    hint             コンピューターに手を聞く（ヒント）
    threats          三と四を毎手表示するか切り替える（狙い）
    now              コンピューターにすぐ打たせる（すぐ打つ）
    pass             手番を譲る。連珠のみ（パス）
    draw, resign     引き分けを提案する、負けを認める（引き分け、投了）
    review           終局後に勝負の分かれ目を見る（振り返り）
    again            新しい対局を始める（もう一局）
    board            ルール・盤・時計を表示する（盤面）
    lang             言語を切り替える：lang en、zh-Hans、zh-Hant、ja、ko、vi、ru
    quit             終了する（終了）

words-undo = 待った まった 戻す もどす
words-redo = 進む すすむ
words-hint = ヒント
words-pass = パス
words-now = すぐ打つ すぐ
words-resign = 投了
words-draw = 引き分け ひきわけ 満局
words-again = もう一局 再戦
words-yes = はい 受ける
words-no = いいえ 断る
words-language = 言語
words-board = 盤面 盤
words-help = ヘルプ
words-quit = 終了 やめる

opening-ask-choice = { $status }（1-{ $last }）：
opening-legend-allowed = 置ける点：*
opening-legend-excluded = 置けない点：#
opening-legend-offers = 候補（?）：{ $points }

saving-again = 対局の保存を再開しました。
saving-none-unfinished = 再開できる対局はありません
saving-not-played = ここで打たれた対局 { $game } は棋譜帳にありません
plain-continue = 「再開」と入力すると、前回の対局の続きを打てます：{ $game }
words-continue = 再開 続き つづき

aid-threats-help = 三と四
aid-threats-on = 三と四を表示します。
aid-threats-off = 三と四の表示をやめました。
words-threats = 狙い ねらい 三と四

aid-try-level-plain = 「レベル」と入力すると、レベル{ $level }で対局できます。
aid-no-suggestion = ほかのレベルの提案はありません。
words-level = レベル
help-type = 座標を入力
screen-typed-point = 座標：{ $point }
