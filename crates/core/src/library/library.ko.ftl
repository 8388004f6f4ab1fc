# Translated by a language model.

games-count = { $count }국
games-connect = { $game }, { $connect }목
games-no-result = 결과 없음
games-untitled = 제목 없는 연구
games-continue = 이어 두기
games-review = 복기
games-empty = 아직 기보가 없습니다
games-empty-advice = 둔 대국은 모두 여기에 보관됩니다. 기보 파일을 이 페이지에 끌어다 놓거나 수순을 붙여 넣어도 됩니다.
games-list-empty = 기보함이 비어 있습니다. 대국을 하거나 `wuziqi games import FILE` 명령으로 기보를 추가하세요.
games-saving-turned-off = 저장이 꺼져 있습니다.
games-only-for-now = 대국, 가져오기, 삭제한 내용은 wuziqi가 종료될 때까지만 유지됩니다. 남기고 싶은 기보는 내보내세요.
games-waiting = wuziqi가 계속 저장을 시도합니다. 그동안 내보내기와 백업에는 저장 대기 중인 기보도 포함됩니다.
games-library-failed = 기보함을 사용할 수 없습니다: { $cause }.
games-no-such-game = 기보함에 그런 기보가 없습니다.
games-offline = wuziqi에 연결할 수 없습니다. 실행 중인지 확인해 주세요.

games-column-id = 번호
games-column-date = 날짜
games-column-black = 흑
games-column-white = 백
games-column-result = 결과
games-column-moves = 총 수
games-column-game = 규칙
games-column-title = 제목
games-column-level = 레벨
games-column-won = 승
games-column-lost = 패
games-column-drawn = 무
games-column-storage = 용량
games-column-games = 기보 수
games-column-visitor = 방문자
games-scores = 컴퓨터 상대 전적
games-scores-note = 빈 판에서 시작해 끝까지 둔 대국만 셉니다.
games-no-scores = 직접 고른 레벨에서 도움 없이 끝낸 대국이 아직 없습니다. 레이팅 대국은 급수에 반영됩니다.
games-pages = 페이지
games-page = { $page } / { $pages } 페이지
games-page-first = 첫 페이지
games-page-back = 이전 페이지
games-page-next = 다음 페이지
games-page-last = 마지막 페이지
games-list-page = { $page } / { $pages } 페이지, 모두 { $total }국. 다른 페이지는 --page, 전체는 --all 옵션으로 봅니다.

games-search = 이름, 대회, 날짜, 파일
games-filters = 필터
games-any = 전체
games-player = 대국자의 전체 이름
games-since = 시작일
games-until = 종료일
games-source = 출처
games-source-played = 여기서 둔 대국
games-source-online = 온라인 대국
games-source-imported = 가져온 기보
games-source-study = 분석
games-result-won = 승리
games-result-lost = 패배
games-result-black = 흑 승리
games-result-white = 백 승리
games-result-draw = 무승부
games-result-unfinished = 미완료
games-no-match = 조건에 맞는 기보가 없습니다.
games-clear = 검색 지우기
games-search-too-long = 검색어는 { $count }자까지 쓸 수 있습니다.
games-bad-date = 날짜는 2021-11-07, 2021-11, 2021처럼 적어 주세요.
games-bad-level = 레벨은 0부터 10까지입니다.
games-bad-result = 결과는 won, lost, black, white, draw, unfinished 중 하나입니다.
games-bad-source = 출처는 played, online, imported, study 중 하나입니다.

games-delete = 삭제
games-delete-all = 이 { $count }국 삭제
games-ask-delete = 기보 { $count }국을 삭제할까요?
games-deleted = 기보 { games-count }을 삭제했습니다.
games-deleted-cli = { games-deleted } { $days }일 동안은 `wuziqi games restore` 명령으로 되돌릴 수 있습니다.
games-undo = 실행 취소
games-restore = 복원
games-restore-all = { $count ->
    [1] 이 기보 복원
   *[other] { $count }국 모두 복원
}
games-restored = 기보 { games-count }을 복원했습니다.
games-bin = 삭제한 기보
games-bin-note = 삭제한 기보는 { $days }일 동안 복원할 수 있고, 그 뒤에는 완전히 지워집니다.
games-erased = 공간을 확보하려고 삭제한 기보 중 가장 오래된 { $count }국을 완전히 지웠습니다.
games-bin-empty = 삭제한 기보가 없습니다
games-back = 전체 기보

games-import = 가져오기
games-import-title = 기보 가져오기
games-choose-files = 파일 선택
games-drop = 또는 파일이나 폴더를 여기에 끌어다 놓으세요
games-formats = SGF, Piskvork, RenLib, PlayOK, RenjuNet, Yixin, 수순 목록, wuziqi 백업
games-paste = 또는 기보 붙여넣기
games-pasted = 붙여 넣은 텍스트
games-add = 추가
games-as-in-file = 파일에 적힌 대로
games-encoding = 문자 인코딩
games-detect = 자동 감지
games-bad-encoding = 그런 인코딩은 없습니다.
games-importing = 가져오는 중
games-stop = 중지
games-import-stopped = 가져오기를 여기서 중지했습니다. 이미 추가한 기보는 그대로 남습니다.
games-added = 추가됨
games-known = 이미 있음
games-broken = 읽지 못함
games-unfit = 공간이 부족해 { $count }국을 넣지 못했습니다.
games-remarks = 오류와 추정한 내용
games-files = { $others ->
    [0] { $name }
   *[other] { $name } 외 { $others }개
}
games-imported = { $added }국 추가{ $known ->
    [0] {""}
   *[other] , { $known }국은 이미 있음
}{ $broken ->
    [0] {""}
   *[other] , { $broken }국은 읽지 못함
}.

games-export = 내보내기
games-format = 형식
games-format-sgf = SGF
games-format-psq = Piskvork (.psq)
games-format-moves = 수순 텍스트
games-format-lib = RenLib (.lib)
games-format-svg = 그림 (SVG)
games-format-png = 그림 (PNG)
games-format-gif = 애니메이션 (GIF)
games-bad-format = 쓸 수 있는 형식은 { $formats }입니다.
games-checking = 이 형식에 담을 수 있는 내용을 확인하는 중…
games-lossless = 이 형식에는 빠짐없이 담깁니다.
games-download = 다운로드
games-nothing-exported = 내보낼 기보가 없어 아무것도 저장하지 않았습니다.
games-export-kept = 이번에는 빠지는 기보가 있어 전에 내보낸 파일을 그대로 두었습니다. 다른 파일을 지정하세요.

backup-download = 백업 다운로드
backup-about = 백업에는 내 대국, 연구, 복기, 문제가 모두 담깁니다. 백업을 가져오면 복원됩니다.
backup-written = { $file } 파일을 저장했습니다.
backup-is-library = { $file } 파일은 기보함 자체입니다. 다른 파일을 지정하세요.
backup-needs-force = { $file } 파일이 이미 있습니다. 다른 파일을 지정하거나, 덮어쓰려면 --force 옵션을 붙이세요.
backup-damaged = 파일이 손상되어 읽을 수 있는 데까지만 읽었습니다. 읽을 수 없다고 확인된 기보: { $count }국.
visitors-none = 데이터를 저장한 방문자가 없습니다.
visitors-unknown = { $name }만으로는 방문자 한 명을 특정할 수 없습니다. `wuziqi games visitors` 명령으로 목록을 보세요.
visitors-removed = { $name }의 데이터를 삭제했습니다. { $file } 파일을 가져오면 복원되고, 그 파일을 지우면 완전히 없어집니다.

saving-off = 저장되지 않고 있습니다: { $cause }.
saving-read-only = 데이터 폴더에 쓸 수 없습니다
saving-disk-full = 디스크가 가득 찼습니다
saving-locked = 다른 프로그램이 기보함을 사용 중입니다
saving-damaged = 기보함 파일이 손상되었습니다
saving-newer = 더 새로운 버전의 wuziqi에서 만든 기보함입니다
saving-failed = 기보함에 쓸 수 없습니다
saving-rescued = 기보함이 손상되어 { $file } 파일로 따로 보관했습니다. 새 기보함으로 옮긴 기보: { $rescued }국. 읽을 수 없다고 확인된 기보: { $lost }국.
saving-read-around = { $file } 파일이 손상되었습니다. 읽을 수 있는 기보: { $rescued }국. 읽을 수 없다고 확인된 기보: { $lost }국.
saving-pairing = { $black } 대 { $white }
saving-refused = 시크릿 창에서처럼 브라우저가 저장을 허용하지 않아, 이 페이지를 닫으면 기보가 사라집니다
games-color = 돌 색
games-bad-color = 색은 black 또는 white입니다.
games-reached = 그 국면에 이른 대국만 표시합니다.
games-any-position = 모두 보기
games-as-table = 표로 보기
games-as-boards = 판으로 보기
games-choose-folder = 폴더 선택
