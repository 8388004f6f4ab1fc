# Translated by a language model.

web-settings = 설정
web-menu = 메뉴
web-language = 언어
web-translated-by-model = 이 한국어는 언어 모델이 번역했습니다.
web-scheme = 화면
web-scheme-system = 자동
web-scheme-light = 밝게
web-scheme-dark = 어둡게
web-theme-wood = 나무
web-theme-paper = 한지
web-theme-celadon = 청자
web-stones = 돌
web-stones-polished = 유광
web-stones-flat = 평면
web-stones-jade = 옥
web-setting-numbers = 수순 번호
web-setting-sound = 착수음
web-setting-vibration = 진동
web-setting-confirm = 터치 화면에서 착수 확인
web-new-game = 새 대국
web-close-game = 대국 닫기
web-not-found = 찾을 수 없습니다
web-no-such-page = 이 주소에는 페이지가 없습니다.
web-bad-request = 주소나 입력 내용에 알 수 없는 부분이 있습니다. 링크를 확인하거나 홈에서 다시 시작하세요.
web-no-such-game = 닫혔거나 삭제되었거나 다른 브라우저에서 둔 대국입니다.

web-size = 판 크기(19 또는 12x9)
web-connect = 이을 돌(5 또는 4,5,5,5)
web-rule = 규칙
web-level = 레벨
web-play = 대국 시작
web-resume = 이어 두기
web-change = 변경
web-unreachable = wuziqi에 연결할 수 없습니다. 실행 중인지 확인하고 다시 시도하세요.
web-continue = 이어 두기: { $pairing }
web-move-count = { $count }수
web-server-full = 서버에 새 대국을 열 여유가 없습니다. 나중에 다시 시도하세요.

web-board = 오목판
web-tap-again = 한 번 더 누르면 착수
web-moves = 수순
web-won = 승
web-forbidden = 금수
web-offline = wuziqi에 연결할 수 없습니다. 실행 중인지 확인해 주세요. 다시 시도하는 중…

site-sections = 주 메뉴
site-play = 대국
site-games = 기보
site-analyse = 분석
site-puzzles = 문제
site-learn = 배우기
site-step-first = 처음
site-step-back = 이전 수
site-step-forward = 다음 수
site-step-last = 끝
