### Ranks and rated games.

rank-kyu = { $number } 級
rank-dan = { $number } 段
rank-placement = 定級賽 { $games }/{ $all }
rank-rated = 計分
rank-unrated = 不計分
rank-given-up = 已按負局計
rank-at-mine = 按我的棋力
rank-fixed = 自選難度
rank-title = 你的段級位
rank-refusal = 本局計分，使用輔助後將不再計分。
rank-ask-aid = 這樣本局將不再計分。
rank-go-on = 仍要使用
rank-ask-give-up = 放棄本局？將按負局計。
rank-at-stake = 另開計分對局或關閉未下完的計分對局，該局將按負局計。
rank-about-even = 電腦會匹配你的棋力，雙方輪流執黑。15 × 15 及以上棋盤的五子棋才計分。
rank-own-scale = 段級位是本程式按電腦棋力自定的，與任何協會的段級位無關。
rank-none = 和電腦下五局，就能定級。
rank-graph = 每局之後的等級分
rank-cannot = 只有 15 × 15 及以上棋盤的五子棋才能計分。
rank-in-play = 這一局計分，而且還沒下完。請先下完，再來分析。
