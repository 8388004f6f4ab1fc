# Translated by a language model.

words-solution = 정답 해답
words-retry = 재도전
words-next = 다음 건너뛰기

words-say = 채팅 말하기
words-mute = 채팅끄기 채팅켜기
words-claim = 승리선언

words-review = 복기

menu-tagline = 친구나 컴퓨터와 두는 오목
menu-game = 종목
menu-rule = 규칙
menu-size = 판 크기
menu-height = 높이
menu-connect = 이을 돌
menu-across = 가로
menu-up = 세로
menu-rising = 우상향
menu-falling = 우하향
menu-opponent = 상대
menu-computer = 컴퓨터
menu-friend = 친구
menu-level = 레벨
menu-color = 내 돌
menu-moves-first = { $color }(선공)
menu-clock = 제한 시간
menu-language = 언어
menu-start = 시작
menu-browser = 브라우저에서 두려면: wuziqi serve

key-space = Space
key-backspace = Bksp
help-choose = 선택
help-change = 변경
help-move = 이동
help-place = 착수
help-center = 중앙
help-draw = 무승부 제안
help-restart = 새 대국
help-menu = 메뉴
help-quit = 종료
help-keys = 키 안내
screen-moves = 수순
screen-too-small = 창을 더 크게 해 주세요.
screen-yes = 예
screen-no = 아니요
ask-again = 한 판 더 둘까요?
ask-leave = 저장되지 않은 대국입니다. 나갈까요?

plain-welcome = wuziqi: 번호로 답하거나 Enter로 기본값을 고르세요. h8처럼 좌표를 입력하면 바로 시작합니다.
plain-choose = 1-{ $last } 중 선택 [1]:
plain-ask-size = 판 크기, 3부터 26까지(예: 19, 12x9) [15]:
plain-ask-connect = 이을 돌의 수, 3부터 6까지(예: 4 또는 4,5,5,5) [5]:
plain-ask-level = 레벨, 0(무작위)부터 10(최강)까지 [5]:
plain-intro = 행과 열을 차례로 입력하거나 { $point }처럼 좌표를 입력하세요. "도움말"을 입력하면 명령 목록이 나옵니다.
plain-ask-row = { $status }. 행(1-{ $last }):
plain-ask-column = 열(1-{ $last } 또는 a-{ $letter }):
plain-ask-again = 한 판 더 둘까요? (y/n)
plain-ask-draw = { $color }, 수락할까요? (y/n)
plain-no-row = 판을 벗어났습니다. 행은 1부터 { $last }까지입니다.
plain-no-column = 판을 벗어났습니다. 열은 1부터 { $last }까지 또는 a부터 { $letter }까지입니다.
plain-unknown = "{ $typed }" 입력은 이 질문에 맞는 답이 아닙니다.
plain-empty = 입력한 내용이 없습니다.
plain-too-long = 입력이 너무 깁니다.
plain-not-text = 입력이 UTF-8 텍스트가 아닙니다.
plain-forbidden = 금수 자리(!): { $points }
plain-foul-lines = 금수가 되는 줄: { $lines }
plain-help =
    h3, 3 8, 3,8     3행 8열(h)에 돌을 놓습니다
    undo, redo       무르기, 다시두기: 수를 무르거나 무른 수를 다시 둡니다
    hint             힌트: 컴퓨터에게 둘 곳을 묻습니다
    threats          위협: 차례마다 3과 4를 알려 주거나 알림을 끕니다
    now              바로두기: 컴퓨터가 바로 두게 합니다
    pass             패스: 차례를 넘깁니다(렌주만)
    draw, resign     무승부, 기권: 무승부를 제안하거나 기권합니다
    review           복기: 대국 후 승부가 갈린 곳을 보여 줍니다
    again            새대국: 새 대국을 시작합니다
    board            판: 규칙, 판, 남은 시간을 보여 줍니다
    lang             언어: lang en, zh-Hans, zh-Hant, ja, ko, vi, ru
    quit             종료: 나갑니다

words-undo = 무르기
words-redo = 다시두기
words-hint = 힌트
words-pass = 패스
words-now = 바로두기 지금
words-resign = 기권
words-draw = 무승부
words-again = 새대국 한판더 재대국
words-yes = 예 네 수락
words-no = 아니요 아니오 거절
words-language = 언어
words-board = 판 오목판
words-help = 도움말
words-quit = 종료 나가기

opening-ask-choice = { $status } (1-{ $last }):
opening-legend-allowed = 둘 수 있는 자리: *
opening-legend-excluded = 둘 수 없는 자리: #
opening-legend-offers = 5수 후보(?): { $points }

saving-again = 대국이 다시 저장되고 있습니다.
saving-none-unfinished = 이어 둘 대국이 없습니다
saving-not-played = 기보함에 여기서 둔 { $game }번 대국이 없습니다
plain-continue = "계속"을 입력하면 지난 대국을 이어 둡니다: { $game }
words-continue = 계속 이어두기

aid-threats-help = 위협
aid-threats-on = 이제 3과 4를 표시합니다.
aid-threats-off = 이제 3과 4를 표시하지 않습니다.
words-threats = 위협

aid-try-level-plain = "레벨"을 입력하면 레벨 { $level } 상대와 둡니다.
aid-no-suggestion = 추천된 다른 레벨이 없습니다.
words-level = 레벨
help-type = 좌표 입력
screen-typed-point = 좌표: { $point }
