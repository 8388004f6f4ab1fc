### Ranks and rated games.

rank-kyu = { $number } 级
rank-dan = { $number } 段
rank-placement = 定级赛 { $games }/{ $all }
rank-rated = 计分
rank-unrated = 不计分
rank-given-up = 已按负局计
rank-at-mine = 按我的棋力
rank-fixed = 自选难度
rank-title = 你的段级位
rank-refusal = 本局计分，使用辅助后将不再计分。
rank-ask-aid = 这样本局将不再计分。
rank-go-on = 仍要使用
rank-ask-give-up = 放弃本局？将按负局计。
rank-at-stake = 另开计分对局或关闭未下完的计分对局，该局将按负局计。
rank-about-even = 电脑会匹配你的棋力，双方轮流执黑。15 × 15 及以上棋盘的五子棋才计分。
rank-own-scale = 段级位是本程序按电脑棋力自定的，与任何协会的段级位无关。
rank-none = 和电脑下五局，就能定级。
rank-graph = 每局之后的等级分
rank-cannot = 只有 15 × 15 及以上棋盘的五子棋才能计分。
rank-in-play = 这一局计分，而且还没下完。请先下完，再来分析。
