# Translated by a language model.

puzzle-title = 문제 { $id }
puzzle-title-own = 내 대국에서 나온 문제
puzzle-title-reviewed = 복기한 대국에서 나온 문제
puzzle-grade = 난이도 { $grade }
puzzle-short = { $count }수 만에 이기기
puzzle-fours = 연속 4(VCF)로 { $count }수 만에 이기기
puzzle-threats = 3과 4(VCT)로 { $count }수 만에 이기기
puzzle-defence = { $count ->
    [1] 막을 수 있는 유일한 수 찾기
   *[other] 막을 수 있는 { $count }곳 중 하나 찾기
}
puzzle-source = 기보 { $id }: { $game } · 실전 { $number }수째는 { $move }

puzzle-own-grade = 내 난이도: { $grade } / { $last }
puzzle-tally = { $solved }문제 해결{ $returning ->
    [0] {""}
   *[other] {" "}· 복습 { $returning }문제
}
puzzle-returning = 복습할 때가 되어 다시 나온 문제입니다.
puzzle-back-in-minutes = 이 문제는 { $count }분 뒤에 다시 나옵니다.
puzzle-back-in-hours = 이 문제는 { $count }시간 뒤에 다시 나옵니다.
puzzle-back-in-days = 이 문제는 { $count }일 뒤에 다시 나옵니다.

puzzle-next = 다음 문제
puzzle-skip = 건너뛰기
puzzle-choose = 문제 고르기
puzzle-choose-grade = 난이도
puzzle-choose-topic = 유형
puzzle-choose-rule = 규칙
puzzle-at-my-grade = 내 수준
puzzle-any = 전체
puzzle-topic-fours = 연속 4
puzzle-topic-threats = 3과 4
puzzle-topic-defence = 방어
puzzle-topic-mine = 내 대국
puzzle-none = 조건에 맞는 문제가 없습니다.
puzzle-none-own = 내 대국에서 나온 문제 중 조건에 맞는 것이 없습니다. 대국을 복기하면 놓친 승리와 방어가 문제로 만들어집니다.
puzzle-no-such = 그런 문제는 없습니다.
puzzle-bad-choice = 이 주소에 해당하는 문제가 없습니다. kind, grade(1~5), theme, rule을 확인하세요.
puzzle-all = 아무 문제나 보기

puzzle-intro = h8처럼 좌표를 입력하세요. "도움말"을 입력하면 명령 목록이 나옵니다.
puzzle-ask-move = 내 차례({ $mark }):
puzzle-ask-next = 한 문제 더 풀까요? (y/n)
puzzle-ask-retry = 무르기, 재도전, 정답, 다음 중 하나를 입력하세요:
puzzle-help =
    h3, 3 8, 3,8     3행 8열(h)에 돌을 놓습니다
    hint             힌트: 실마리를 줍니다. 다시 입력하면 자리를 알려 줍니다
    solution         정답: 답을 보여 줍니다
    undo, retry      무르기, 재도전: 수를 무르거나 처음부터 다시 풉니다
    next             다음: 다른 문제로 넘어갑니다
    board            판: 문제와 판을 보여 줍니다
    lang             언어: lang ko, lang en, lang zh-Hans, lang zh-Hant
    quit             종료: 나갑니다
theme-open-four = 열린 4
theme-four-three = 4·3
theme-double-three = 3·3
theme-double-four = 4·4
theme-race = 속도 싸움
theme-continuous-fours = 연속 4
theme-continuous-threats = 3과 4
theme-counter-four = 되받는 4
theme-forced-foul = 금수 유도
theme-quiet-move = 조용한 수
theme-block-three = 3 막기
theme-right-end = 막을 쪽
theme-hidden-threat = 숨은 위협
puzzle-about = { $themes } · 레이팅 { $rating }
puzzle-rating = 문제 레이팅 { $rating }
puzzle-choose-theme = 주제
puzzle-my-rule = 내 규칙
