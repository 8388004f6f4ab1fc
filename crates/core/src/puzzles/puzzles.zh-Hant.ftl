### Puzzles. What is said while one is being solved is in drill.ftl.

puzzle-title = 第 { $id } 題
puzzle-title-own = 來自你的對局
puzzle-title-reviewed = 來自你覆盤過的對局
puzzle-grade = 難度 { $grade }
puzzle-short = { $count } 步取勝
puzzle-fours = 連續衝四，{ $count } 步取勝（VCF）
puzzle-threats = 連續活三、衝四，{ $count } 步取勝（VCT）
puzzle-defence = { $count ->
    [1] 找出唯一的防點
   *[other] 防點有 { $count } 個，找出一個即可
}
puzzle-source = 第 { $id } 局：{ $game } · 第 { $number } 手下在 { $move }

## Progress

puzzle-own-grade = 你的難度：{ $grade } / { $last }
puzzle-tally = 已解 { $solved } 題{ $returning ->
    [0] {""}
   *[other] {" "}· 待複習 { $returning } 題
}
puzzle-returning = 這是一道複習題。
puzzle-back-in-minutes = 這道題會在 { $count } 分鐘後再次出現。
puzzle-back-in-hours = 這道題會在 { $count } 小時後再次出現。
puzzle-back-in-days = 這道題會在 { $count } 天後再次出現。

## Choosing

puzzle-next = 下一題
puzzle-skip = 跳過這題
puzzle-choose = 選題
puzzle-choose-grade = 難度
puzzle-choose-topic = 題型
puzzle-choose-rule = 規則
puzzle-at-my-grade = 自動
puzzle-any = 不限
puzzle-topic-fours = 連續衝四
puzzle-topic-threats = 連續攻擊
puzzle-topic-defence = 防守
puzzle-topic-mine = 我的對局
puzzle-none = 沒有符合條件的題目。
puzzle-none-own = 你的對局裡還沒有符合條件的題目。覆盤一局棋，其中漏掉的殺棋和防點就會變成題目。
puzzle-no-such = 沒有這道題。
puzzle-bad-choice = 這個地址要找的題目不存在。請檢查類型（kind）、難度（grade，1 到 5）、主題（theme）和規則（rule）。
puzzle-all = 隨便來一題

## The terminal

puzzle-intro = 請輸入 h8 這樣的座標。輸入 help 查看指令。
puzzle-ask-move = 請落子（{ $mark }）：
puzzle-ask-next = 再來一題？(y/n)
puzzle-ask-retry = 請輸入 悔棋、重來、答案 或 下一題：
puzzle-help =
    h3、3 8 或 3,8    下在第 3 行第 8 列（h）
    hint     提示     先給思路，再問一次給出位置
    solution 答案     顯示正解
    undo     悔棋     退回一步
    retry    重來     從頭再做這道題
    next     下一題   換一道題
    board    棋盤     顯示題目和棋盤
    lang     語言     lang en、lang zh-Hans、lang zh-Hant
    quit     退出     離開
theme-open-four = 活四
theme-four-three = 四三
theme-double-three = 雙活三
theme-double-four = 雙四
theme-race = 搶先
theme-continuous-fours = 連續衝四
theme-continuous-threats = 連續攻擊
theme-counter-four = 反四
theme-forced-foul = 抓禁手
theme-quiet-move = 做棋
theme-block-three = 擋活三
theme-right-end = 擋對方向
theme-hidden-threat = 防做殺
puzzle-about = { $themes } · 題目分 { $rating }
puzzle-rating = 解題分 { $rating }
puzzle-choose-theme = 主題
puzzle-my-rule = 常下的
