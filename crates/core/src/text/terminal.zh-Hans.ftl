words-solution = 答案 正解
words-retry = 重来
words-next = 下一题 跳过

words-say = 说
words-mute = 屏蔽
words-claim = 申请

words-review = 复盘

### The terminal's two views.
## The menu

menu-tagline = 和朋友或电脑下一盘
menu-game = 棋类
menu-rule = 规则
menu-size = 棋盘
menu-height = 高度
menu-connect = 连子数
menu-across = 横向
menu-up = 纵向
menu-rising = 右上斜
menu-falling = 右下斜
menu-opponent = 对手
menu-computer = 电脑
menu-friend = 朋友
menu-level = 难度
menu-color = 你执
menu-moves-first = { $color }（先手）
menu-clock = 用时
menu-language = 语言
menu-start = 开始
menu-browser = 想用浏览器下棋：wuziqi serve

## The full screen

key-space = 空格
key-backspace = 退格
help-choose = 选择
help-change = 更改
help-move = 移动
help-place = 落子
help-center = 居中
help-draw = 提和
help-restart = 重开
help-menu = 菜单
help-quit = 退出
help-keys = 按键
screen-moves = 棋谱
screen-too-small = 请把窗口调大一些。
screen-yes = 是
screen-no = 否
ask-again = 再来一局？
ask-leave = 这一局没有保存。仍要离开？

## Plain text

plain-welcome = 五子棋：输入序号作答，按回车取默认值，或直接输入 h8 这样的坐标开局。
plain-choose = 请选择 1-{ $last } [1]：
plain-ask-size = 棋盘大小，3 到 26，如 19 或 12x9 [15]：
plain-ask-connect = 连子数，3 到 6，如 4 或 4,5,5,5 [5]：
plain-ask-level = 难度，0（随机）到 10（最强）[5]：
plain-intro = 请先输入行、再输入列，或输入 { $point } 这样的坐标。输入 help 查看命令。
plain-ask-row = { $status }。行（1-{ $last }）：
plain-ask-column = 列（1-{ $last } 或 a-{ $letter }）：
plain-ask-again = 再来一局？(y/n)
plain-ask-draw = { $color }同意吗？(y/n)
plain-no-row = 超出棋盘：行号是 1 到 { $last }。
plain-no-column = 超出棋盘：列号是 1 到 { $last }，或 a 到 { $letter }。
plain-unknown = “{ $typed }”不是有效的输入。
plain-empty = 没有输入内容。
plain-too-long = 这一行太长了。
plain-not-text = 这一行不是 UTF-8 文本。
plain-forbidden = 禁手点（!）：{ $points }
plain-foul-lines = 构成禁手的线：{ $lines }
plain-help =
    h3、3 8 或 3,8   下在第 3 行第 8 列（h）
    undo   悔棋      退回一步
    redo   恢复      恢复悔掉的棋
    hint   提示      请电脑推荐一步
    threats 威胁     每回合列出活三和冲四，或不再列出
    now    立即落子  让电脑马上走
    pass   停一手    仅限连珠规则
    draw   提和      提议和棋
    resign 认输      认输结束本局
    review 复盘      对局结束后，找出胜负的转折
    again  再来一局  重新开始
    board  棋盘      显示规则、棋盘和用时
    lang   语言      lang en、zh-Hans、zh-Hant、ja、ko、vi、ru
    quit   退出      离开游戏

## What can be typed for each command: lower case, separated by spaces. Two typed words are joined.

words-undo = 悔棋
words-redo = 恢复 重做
words-hint = 提示
words-pass = 停一手
words-now = 立即落子
words-resign = 认输
words-draw = 提和 和棋
words-again = 再来一局 重开
words-yes = 是 好 同意
words-no = 否 不 拒绝
words-language = 语言
words-board = 棋盘
words-help = 帮助
words-quit = 退出

opening-ask-choice = { $status }（1-{ $last }）：
opening-legend-allowed = 可落子处：*
opening-legend-excluded = 不可落子处：#
opening-legend-offers = 打点（?）：{ $points }

saving-again = 对局已恢复保存。
saving-none-unfinished = 没有可以继续的对局
saving-not-played = 棋谱库中没有在这里下的第 { $game } 局
plain-continue = 输入“继续”接着下上一局：{ $game }
words-continue = 继续

aid-threats-help = 威胁
aid-threats-on = 已显示活三和冲四。
aid-threats-off = 不再显示活三和冲四。
words-threats = 威胁

aid-try-level-plain = 输入“难度”改为难度 { $level }。
aid-no-suggestion = 目前没有建议的难度。
words-level = 难度
help-type = 输入坐标
screen-typed-point = 坐标：{ $point }
