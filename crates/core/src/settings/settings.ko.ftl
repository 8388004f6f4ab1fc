# Translated by a language model.

level = { $level } · { $level ->
    [0] 무작위
    [1] 입문
    [2] 쉬움
    [3] 가벼움
    [4] 신중함
    [5] 탄탄함
    [6] 날카로움
    [7] 까다로움
    [8] 강함
    [9] 매우 강함
   *[10] 최강
}

preset-gomoku = 오목
preset-standard = 표준 오목
preset-renju = 렌주
preset-caro = 카로
preset-omok = 한국식 오목
preset-tic-tac-toe = 틱택토
rule-freestyle = 자유룰
rule-standard = 표준룰
rule-renju = 렌주룰
rule-caro = 카로룰
rule-caro-overline = 카로룰(장목 승)
rule-omok = 한국식 오목룰(3·3 금지)
clock-none = 제한 없음
clock-control = { $minutes }분 + { $seconds }초
settings-bad-size = 크기는 15나 12x9처럼 적어 주세요. 각 변은 3부터 26까지입니다.
settings-bad-rule = 그런 규칙은 없습니다.
settings-bad-connect = 이기는 줄의 길이는 3부터 6까지입니다. 숫자를 하나 적거나 4,5,5,5처럼 네 개 적어 주세요.
settings-bad-player = 대국자는 사람이거나 0부터 10까지의 레벨이어야 합니다.
settings-bad-clock = 제한 시간은 5m이나 5m+3s처럼 적어 주세요. 0보다 크고 24h 이하여야 합니다.
settings-renju-five = 렌주는 언제나 5목으로 둡니다.
settings-omok-five = 한국식 오목은 언제나 5목으로 둡니다.
settings-no-line-fits = 그 길이의 줄을 만들기에는 판이 너무 작습니다.

count = { $count }목
rules-freestyle = { $count } 이상이면 승리
rules-standard = 정확히 { $count }이면 승리
rules-renju = { $count }이면 승리, 흑은 3·3, 4·4, 장목 금수
rules-caro = 정확히 { $count }이면 승리, 양 끝이 막히면 무효
rules-caro-overline = { $count }이면 승리, 양 끝이 막히면 무효, 장목은 항상 승리
rules-omok = 정확히 { $count }이면 승리, 흑백 모두 3·3 금수
rules-lengths = 가로 { $across }, 세로 { $up } 또는 대각선 { $rising }
rules-lengths-four = 가로 { $across }, 세로 { $up }, 우상향 대각선 { $rising } 또는 우하향 대각선 { $falling }
rules-mixed = { $rule ->
   *[freestyle] 최소 { $lengths }이면 승리
    [standard] 정확히 { $lengths }이면 승리
    [caro] 정확히 { $lengths }이면 승리, 양 끝이 막히면 무효
    [caro-overline] { $lengths }이면 승리, 양 끝이 막히면 무효, 장목은 항상 승리
}

opening-free = 자유
opening-pro = 프로
opening-long-pro = 롱 프로
opening-swap = 스왑
opening-swap2 = 스왑2
opening-rif = RIF
opening-yamaguchi = 야마구치
opening-soosyrv-8 = 소시로프-8
opening-taraguchi-10 = 타라구치-10
opening-balanced = 균형
opening-about-free = 흑이 첫 수를 어디에나 둡니다.
opening-about-pro = 흑은 첫 수를 천원에 두고, 3수째는 중앙 5 × 5 밖에 둡니다.
opening-about-long-pro = 흑은 첫 수를 천원에 두고, 3수째는 중앙 7 × 7 밖에 둡니다.
opening-about-swap = 한 사람이 세 수를 놓고, 상대가 흑백을 고릅니다.
opening-about-swap2 = 한 사람이 세 수를 놓습니다. 상대는 흑백을 고르거나, 두 수를 더 놓고 선택권을 넘깁니다.
opening-about-rif = 렌주: 세 수와 스왑 뒤에 흑이 5수 후보 두 개를 제시하고 백이 하나를 고릅니다.
opening-about-yamaguchi = 렌주: RIF와 같지만, 처음 놓는 사람이 5수 후보의 개수를 선언합니다.
opening-about-soosyrv-8 = 렌주: 3수째와 4수째 뒤에 스왑할 수 있고, 5수 후보를 8개까지 제시합니다.
opening-about-taraguchi-10 = 렌주: 처음 다섯 수는 한 수마다 스왑할 수 있고, 대신 5수 후보 10개를 제시할 수도 있습니다.
opening-about-balanced = 어느 쪽에도 유리하지 않게 무작위로 놓인 돌 몇 개에서 시작합니다.
opening-bad-rule = 그런 오프닝 규칙은 없습니다.
opening-needs-renju = { $rule } 오프닝은 렌주에서만 쓸 수 있습니다.
opening-needs-room = { $rule } 오프닝은 9 × 9 이상의 판에서 5목이나 6목으로 둘 때만 쓸 수 있습니다.
opening-needs-empty-board = 오프닝 규칙이 있는 대국은 빈 판에서 시작합니다.
opening-menu-opens = 선공(오프닝)
opening-menu-answers = 후공
preset-tournament-gomoku = 대회 오목
preset-tournament-renju = 대회 렌주
web-about-tournament-gomoku = 정확히 5목, 스왑2
web-about-tournament-renju = 금수, 타라구치-10

web-game = 종목
web-about-gomoku = 5목 이상이면 승리
web-about-standard = 5목만 승리, 장목 무효
web-about-renju = 흑에게 금수 적용
web-about-caro = 막히지 않은 5목
web-about-omok = 흑백 모두 3·3 금지
web-about-tic-tac-toe = 3목이면 승리
web-about-custom = 19 × 19 등 원하는 대로
web-connect-order = 숫자 네 개는 차례로 가로, 세로, 우상향 대각선, 우하향 대각선입니다.
web-opponent = 상대
web-friend = 한 화면
web-clock = 제한 시간
web-your-color = 내 순서
web-first = 선공
web-second = 후공
web-random = 무작위
web-older-games = 두던 대국
web-too-many-games = 열려 있는 대국이 한도인 { $limit }개입니다. 먼저 하나를 끝내거나 닫으세요.

saving-bad-position = 이 국면에서는 대국을 시작할 수 없습니다: { $cause }.
engines-unfit = 다른 엔진은 오목(한국식 규칙 제외)의 자유 또는 균형 개국만 둘 수 있습니다.
engines-rival = 상대
engines-thinking = { $name } 생각 중…
engines-none = 다른 엔진이 없습니다. 추가: wuziqi engines add 경로
engines-added = { $name } 엔진을 추가했습니다.
engines-unknown = { $name } 엔진은 등록되어 있지 않습니다.
engines-hung = { $name } 엔진이 제때 응답하지 않아 중지했습니다.
engines-crashed = { $name } 엔진이 비정상 종료했거나 대국을 거부했습니다.
engines-cheated = { $name } 엔진이 반칙 수를 두어 중지했습니다.
engines-game-kept = 대국은 보관됩니다. 바로 두게 하면 다시 시도합니다.
