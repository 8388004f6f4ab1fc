# Translated by a language model.

seat-you = 나
seat-computer = 컴퓨터
seat-black-mark = X 쪽
seat-white-mark = O 쪽
seat-level = 레벨 { $level }

preset-custom = 직접 설정

status-turn = { $color } 차례
status-your-turn = 내 차례({ $color })
status-thinking = { $color } 생각 중…
hint = 힌트: { $move }
hint-thinking = 힌트를 찾는 중…
draw-offered = { $color }이 무승부를 제안합니다.
notice-draw-declined = 무승부 제안이 거절되었습니다.
notice-search-failed = 컴퓨터가 둘 수를 찾지 못했습니다. 다시 요청해 보세요.

action-undo = 무르기
action-redo = 다시 두기
action-hint = 힌트
action-pass = 패스
action-move-now = 바로 두기
action-resign = 기권
action-accept = 수락
action-decline = 거절
action-play-again = 한 판 더
action-close = 닫기

refusal-occupied = { $point }에는 이미 돌이 있습니다.
refusal-off-board = 판을 벗어난 자리입니다.
refusal-game-over = 대국이 끝났습니다.
refusal-not-your-turn = 내 차례가 아닙니다.
refusal-pass-not-allowed = 패스는 렌주에서만 할 수 있습니다.
refusal-pass-too-early = 처음 세 수 동안은 패스할 수 없습니다.
refusal-nothing-to-undo = 무를 수순이 없습니다.
refusal-nothing-to-redo = 다시 둘 수순이 없습니다.
refusal-not-thinking = 컴퓨터의 차례가 아닙니다.
refusal-draw-already-offered = 이미 무승부를 제안한 상태입니다.
refusal-no-draw-offer = 무승부 제안이 없습니다.
refusal-not-playing = 양쪽 모두 컴퓨터가 두고 있습니다.
refusal-table-closed = 닫힌 대국입니다.

opening-label = 오프닝

opening-title = 오프닝: { $title }
opening-player-1 = 대국자 1
opening-player-2 = 대국자 2
opening-turn = { $who }: { $task }
opening-your-turn = 내 차례: { $task }
opening-thinking = { $who } 차례: { $task }…
opening-balancing = 대등한 국면을 찾는 중…
opening-stone-black = 흑돌
opening-stone-white = 백돌
opening-do-place = { $number }수째 놓기({ $color })
opening-do-choose = 흑백 선택
opening-do-count = 5수 후보 개수 선언
opening-do-offer = 5수 후보 제시({ $offer }/{ $count })
opening-do-keep = 5수 후보 하나 선택

opening-sentences = { $first } { $second }
opening-area-anywhere = 어디에나 놓을 수 있습니다.
opening-area-center = 천원(정중앙)에 놓아야 합니다.
opening-area-within = 중앙 { $side }×{ $side } 안에 놓아야 합니다.
opening-area-outside = 중앙 { $side }×{ $side } 밖에 놓아야 합니다.
opening-how-propose = 한 사람이 다음 { $left }수를 놓고 상대가 흑백을 고르므로, 대등하게 놓는 것이 좋습니다.
opening-how-propose-last = 이어서 상대가 흑백을 고르므로, 대등하게 놓는 것이 좋습니다.
opening-how-place-before-offers = { $count ->
    [1] 이어서 { $black }이 5수 후보를 하나만 제시합니다.
   *[other] 이어서 { $black }이 5수 후보 { $count }개를 제시하고 { $white }이 하나를 고릅니다.
}
opening-how-choose = 놓인 돌은 그대로이며, 다음은 { $next } 차례입니다.
opening-how-choose-or-add = 다음은 { $next } 차례입니다. 두 수를 더 놓으면 선택권이 처음 놓은 사람에게 돌아갑니다.
opening-how-choose-or-offer = { $black }이 5수째를 두면 상대가 다시 스왑할 수 있습니다. 또는 { $black }으로 확정하고 5수 후보 10개를 제시해 { $white }이 하나를 고르게 합니다.
opening-how-choose-before-offers = 다음은 { $next } 차례입니다. { $count ->
    [1] { $black }은 5수 후보를 하나만 제시하게 됩니다.
   *[other] { $black }이 5수 후보 { $count }개를 제시하고 { $white }이 하나를 고르게 됩니다.
}
opening-how-count = { $black }이 이 개수만큼 5수 후보를 제시하고 { $white }이 가장 약한 수를 고르므로, 많을수록 { $black }이 불리합니다. 그 전에 상대가 흑백을 고릅니다.
opening-how-offer = { $white }이 후보 하나를 5수째로 고릅니다. 서로 대칭인 후보는 낼 수 없습니다.
opening-how-keep = { $count ->
    [1] 후보는 { $points } 하나뿐입니다. 고르면 { $black }의 5수째가 됩니다.
   *[other] 고른 후보가 { $black }의 5수째가 되니 가장 약한 수를 고르세요: { $points }
}

opening-take = { $color } 선택
opening-add-two = 두 수 추가
opening-offer-ten = 후보 10개
opening-placed = { $who }: { $point }에 착수({ $color }).
opening-took = { $who }: { $what } 선택.
opening-added = { $who }: 두 수 추가 선택.
opening-chose-ten = { $who }: 5수 후보 10개 제시 선택.
opening-counted = { $who }: 5수 후보 { $what }개 선언.
opening-offered = { $who }: 후보 { $what } 제시.

opening-not-there = 그 자리에는 놓을 수 없습니다.
opening-symmetric = { $point } 자리는 { $offer } 자리와 대칭이라, 판을 돌리거나 뒤집으면 같은 수입니다. 다른 후보를 제시하세요.
opening-already-offered = 이미 후보로 제시한 자리입니다.
opening-not-offered = 제시된 후보 중에서 고르세요.
opening-choose-first = 아직 돌을 놓을 때가 아닙니다. 먼저 선택지를 고르세요.
opening-no-such-choice = 지금은 선택할 수 없습니다.
opening-no-pass = 오프닝 중에는 패스할 수 없습니다.

opening-name = { $code ->
    [D1] 한성
    [D2] 계월
    [D3] 소성
    [D4] 화월
    [D5] 잔월
    [D6] 우월
    [D7] 금성
    [D8] 송월
    [D9] 구월
    [D10] 신월
    [D11] 서성
    [D12] 산월
    [D13] 유성
    [I1] 장성
    [I2] 협월
    [I3] 항성
    [I4] 수월
    [I5] 유성
    [I6] 운월
    [I7] 포월
    [I8] 남월
    [I9] 은월
    [I10] 명성
    [I11] 사월
    [I12] 명월
    [I13] 혜성
   *[other] { $name }
}({ $code })

web-no-moves = 아직 둔 수가 없습니다
web-player-black = 대국자 1
web-player-white = 대국자 2
web-place-at = { $point }에 착수
web-taken-back = 수를 물렀습니다.
web-draw = 무승부
web-restart = 새로 시작
web-keep-playing = 계속 두기
web-ask-resign = 기권할까요?
web-ask-resign-as = { $who }: 기권할까요?
web-you-won = 이겼습니다!
web-you-lost = 졌습니다
web-share = 공유
web-no-picture = 그림을 만들지 못했습니다. 다시 시도하세요.
web-ask-restart = 이 대국을 그만두고 새로 시작할까요?
web-ask-close = 끝나지 않은 대국입니다. 닫을까요?
web-too-many-sockets = 이 대국이 너무 많은 창에 열려 있습니다.
web-key-space = Space
web-key-move = 이동
web-key-place = 착수
web-key-center = 중앙
web-key-undo = 무르기
web-key-hint = 힌트

aid-threats = 3과 4 표시
aid-threat = { $color }: { $threat }
aid-threats-key = 위협

aid-run-won = 이 레벨에서 { $count }연승입니다.
aid-run-lost = 이 레벨에서 { $count }연패입니다.
aid-try-level = 레벨 { $level } 해 보기
aid-after-ending = { $ending } { $run }
aid-no-computer = 컴퓨터와 두는 대국이 아닙니다.
ask-resign = 기권할까요?
ask-restart = 이 대국을 그만두고 새로 시작할까요?
