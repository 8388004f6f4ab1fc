### Drills one after another: stages, tests, the rush, and a player's own mistakes.

series-example = 示例
series-your-turn = 轮到你了
series-try-it = 我来试试
series-skip = 跳过
series-follow = 请点标记的位置。
series-score = 解出 { $solved } · 失误 { $misses }/{ $most }
series-more-stars = 过关。不用提示、不走错就有三颗星。
series-passed = 通过！本章已完成。
series-not-passed = 这次没通过，学一学本章的关卡吧。
series-new-best = 新纪录：{ $solved } 题！
series-rush-over = 解出 { $solved } 题，你的纪录是 { $best } 题。
series-found = { $all } 题中找对了 { $solved } 题。
series-rush = 三分钟冲刺
series-rush-about = 尽量多解题。落下第一子开始计时，失误三次即结束。
