### Drills one after another: stages, tests, the rush, and a player's own mistakes.

series-example = 示例
series-your-turn = 輪到你了
series-try-it = 我來試試
series-skip = 跳過
series-follow = 請點標記的位置。
series-score = 解出 { $solved } · 失誤 { $misses }/{ $most }
series-more-stars = 過關。不用提示、不走錯就有三顆星。
series-passed = 通過！本章已完成。
series-not-passed = 這次沒通過，學一學本章的關卡吧。
series-new-best = 新紀錄：{ $solved } 題！
series-rush-over = 解出 { $solved } 題，你的紀錄是 { $best } 題。
series-found = { $all } 題中找對了 { $solved } 題。
series-rush = 三分鐘衝刺
series-rush-about = 儘量多解題。落下第一子開始計時，失誤三次即結束。
