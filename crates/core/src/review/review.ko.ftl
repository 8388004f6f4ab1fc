# Translated by a language model.

review-mark-inaccuracy = 의문수
review-mark-mistake = 악수
review-mark-blunder = 대악수
review-mark-missed-win = 놓친 승리

review-title-move = { $number }수째: { $color } { $move }
review-title-opening = { $number }수째: 오프닝 돌 { $move }
review-title-pass = { $number }수째: { $color } 패스
review-title-inaccuracy = { $number }수째: { $who ->
    [you] 내
   *[other] { $color }의
} 의문수 { $move }
review-title-mistake = { $number }수째: { $who ->
    [you] 내
   *[other] { $color }의
} 악수 { $move }
review-title-blunder = { $number }수째: { $who ->
    [you] 내
   *[other] { $color }의
} 대악수 { $move }
review-title-missed-win = { $number }수째: { $who ->
    [you] 나에게
   *[other] { $color }에게
} 필승이 있었습니다
review-title-win-to-loss = { $number }수째: 위협을 못 본 { $who ->
    [you] 내
   *[other] { $color }의
} { $move }
review-title-last-defence = { $number }수째: { $who ->
    [you] 내
   *[other] { $color }의
} 마지막 방어 기회

review-between-sentences = {" "}
review-opening = 오프닝 규칙에 따라 놓은 돌은 평가하지 않습니다.
review-makes = { $move }에 두어 { $threat } 만들었습니다.
review-blocks = { $move }에 두어 { $threat } 공격을 막았습니다.
review-unanswered = 실전의 수({ $move })는 { $threat } 공격을 막지 않았습니다.
review-cannot-block = { $point } 자리는 { $foul } 금수라서 { $color }이 막을 수 없습니다.
review-fouled = { $move } 자리는 { $foul } 금수여서 바로 패합니다.

review-allows-win = { $move } 이후 { $who ->
    [you] 나에게
   *[other] { $color }에게
} 필승 수순이 있습니다.
review-had-win = { $move } 전에는 { $who ->
    [you] 나에게
   *[other] { $color }에게
} 필승 수순이 있었습니다.
review-keeps-win = 여기서부터 { $who ->
    [you] 나에게
   *[other] { $color }에게
} 필승 수순이 있습니다.
review-could-finish = 여전히 필승이지만 { $point }에 두었다면 바로 끝났습니다.
review-already-lost = 어디에 두어도 { $other }의 필승을 막을 수 없었습니다.
review-drawn = { $move } 이후 서로 최선으로 두면 무승부입니다.
review-win-at-once = { $point }에 두면 { $threat } 만듭니다.
review-win-fours = { $point }부터 4를 연속으로 두면 { $other }은 막을 수 없습니다.
review-win-threats = { $point }부터 연속으로 공격하면 { $other }은 막을 수 없습니다.
review-win-quiet = { $point }, 평범해 보이지만 이 수 뒤에 { $other }은 막을 방법이 없습니다.
review-win-block = { $point }에 두어 막고 나면 { $other }은 방어할 길이 없습니다.
review-win-ending = 이 수순은 마지막에 { $point }에서 { $threat } 만듭니다.
review-win-trap = 이 수순에서 { $point } 자리는 { $foul } 금수라서 { $color }이 막을 수 없습니다.
review-last-defence = 마지막 방어는 { $points }입니다. 다른 수는 모두 필패입니다.

review-defence = 엔진이 읽은 범위에서는 { $points }에 두었다면 버틸 수 있었습니다.
review-win-gone = { $move } 이후 엔진은 이기는 길을 찾지 못했고, { $who ->
    [you] 내
   *[other] { $color }의
} 승률을 { $chance }%로 봅니다.
review-prefers = 엔진의 추천 수는 { $point }입니다.
review-prefers-making = 엔진의 추천 수는 { $threat } 만드는 { $point }입니다.
review-prefers-blocking = 엔진의 추천 수는 { $threat } 공격을 막는 { $point }입니다.
review-odds = 그렇게 두면 { $who ->
    [you] 내
   *[other] { $color }의
} 예상 승률은 { $chance }%입니다.
review-odds-both = 그렇게 두면 { $who ->
    [you] 내
   *[other] { $color }의
} 예상 승률은 { $chance }%이고, 실전의 { $move } 뒤에는 { $achieved }%입니다.
review-expects = 예상되는 응수는 { $point }입니다.
review-expects-threat = 예상되는 응수는 { $threat } 만드는 { $point }입니다.

review-name = 복기
review-moments = 승부처
review-no-moves = 이 대국에는 복기할 수순이 없습니다.
review-no-moments = 엔진이 이 대국에서 실수를 찾지 못했습니다.
review-chances = { $color } 승률
review-first-pass = 복기 중…
review-deepening = 승부처를 더 깊이 읽는 중…
review-failed = 엔진 오류로 복기를 마치지 못했습니다.
review-unfinished = 복기가 끝나지 않아 평가 표시가 빠져 있거나 바뀔 수 있습니다.
review-line = 수순: { $moves }
review-barred-pass = 패스({ $point } 자리는 금수라 막지 못함)
review-marked-move = { $color } { $move }: { $mark }, { $before }%에서 { $after }%로. 더 좋은 수: { $best }
review-marked = 지적된 수
review-chances-are = { $color } 승률: { $chance }%
review-game = 제{ $number }국: { $black } – { $white }
review-more-games = 이 파일의 다른 대국도 이어서 나옵니다. 하나만 보려면 --game 옵션으로 고르세요.

review-start = 대국 시작
review-try-again = 다시 둬 보기
review-why-not = 여기 두면?
review-next-mistake = 다음 실수
review-next-moment = 다음 승부처
review-back = 복기로 돌아가기
review-back-to-game = 대국으로 돌아가기
review-export = 내보내기
review-export-unfinished = 현재까지 내보내기
review-export-tip = 복기 내용을 담은 기보를 SGF로 다운로드
review-line-label = 수순을 한 수씩 보기
review-step = 수 이동
review-step-line = 참고 수순
review-sentence = 다음 해설
review-plain-invite = "복기"를 입력하면 어디서 승부가 갈렸는지 볼 수 있습니다.
review-not-over = 복기는 대국이 끝난 뒤에 할 수 있습니다.
review-not-saved = 기보함에 없는 대국이라 복기할 수 없습니다.
