### The lobby, the ladder and members' pages.

lobby-title = 大廳
lobby-ladder = 排行
lobby-rated = 計等級分
lobby-casual = 不計分
lobby-rating = 等級分
lobby-moves-first = 對方先手
lobby-moves-second = 你先手
lobby-quick = 快速匹配（計等級分）
lobby-own-challenge = 自定義約戰
lobby-post = 發起約戰
lobby-waiting = 正在等真人對手…
lobby-play-computer = 先和電腦下一盤
lobby-challenges = 約戰
lobby-no-challenges = 現在沒有別人在等。
lobby-games = 觀戰
lobby-your-games = 我的對局
lobby-here = 線上
lobby-about = 大廳的對局是公開的。想私下對弈，請在首頁邀請好友。
lobby-no-ladder = 還沒有人下過這種規則的等級分對局。
lobby-public-games = 公開對局
