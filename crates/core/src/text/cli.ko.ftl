# Translated by a language model.

no-desktop = 데스크톱 환경이 없어 터미널에서 실행합니다. 브라우저에서 두려면 `wuziqi serve` 명령을 실행하세요.
positions-from-keyboard = h8i9j10처럼 한 줄에 국면을 하나씩 입력하세요. Ctrl+D로 끝냅니다.

analysis-heading = { $color }의 추천 수와 승률:
analysis-win = ({ $moves }수 만에 승)
analysis-loss = ({ $moves }수 만에 패)
analysis-effort = 깊이 { $depth }, 노드 { $nodes }개.

solve-win = { $color }의 필승입니다: { $line }
solve-loss = 상대가 최선으로 두면 { $color }이 집니다: { $line }
solve-draw = 서로 최선으로 두면 무승부입니다. { $color }이 둘 수 있는 수: { $line }.
solve-no-fours = { $color }이 연속 4(VCF)로 이기는 길은 없습니다.
solve-no-threats = { $color }이 연속 공격(VCT)으로 이기는 길은 없습니다.
solve-no-win = { $color }에게 필승 수순은 없습니다.
solve-unknown = 아무것도 증명하지 못했습니다. --time 또는 --hash 값을 늘리면 도움이 될 수 있습니다.
hash-too-large = --hash { $size } 설정은 시스템이 이 프로세스에 허용하는 것보다 많은 메모리가 필요합니다. --hash 값을 줄이거나 메모리 한도를 높이세요.

overwrite-needs-force = { $file } 파일에 이미 기보가 있어 그대로 두었습니다. 다른 파일을 지정하거나, 덮어쓰려면 --force 옵션을 붙이세요.
overwrite-library = { $file } 파일은 기보함이거나 다른 데이터베이스여서 그대로 두었습니다. 다른 파일을 지정하세요.
overwrite-changed = 그사이 다른 프로그램이 { $file } 파일을 저장해서 그 내용 그대로 두었습니다.
overwrite-other-games = { $file } 파일의 다른 기보가 사라지게 되므로 그대로 두었습니다. 다른 파일에 저장하세요.
overwrite-broken-games = { $file } 파일의 손상된 기보가 사라지게 되므로 그대로 두었습니다. 다른 파일에 저장하세요.
overwrite-unread-parts = { $file } 파일에서 읽지 않은 부분이 사라지게 되므로 그대로 두었습니다. 다른 파일에 저장하세요.
overwrite-unheld-parts = { $file } 파일의 내용을 이 형식에 모두 담을 수 없어 그대로 두었습니다. 다른 파일에 저장하세요.

serve-already-running = 이 기보함을 쓰는 wuziqi가 위 주소에서 이미 실행 중입니다.
serve-other-flags = 이 기보함을 쓰는 wuziqi가 위 주소에서 { $flags } 옵션 없이 이미 실행 중입니다. 먼저 종료하거나 WUZIQI_HOME을 다른 폴더로 설정하세요.
serve-other-unreachable = 다른 wuziqi 서버가 이 기보함을 쓰고 있는데, 주소를 알 수 없거나 응답이 없습니다. 먼저 종료하거나 WUZIQI_HOME을 다른 폴더로 설정하세요.
serve-token-not-kept = 소유자 토큰을 아직 저장할 수 없습니다({ $cause }). 폴더에 쓸 수 있게 되면 바로 저장합니다.

serve-running = wuziqi가 위 주소에서 실행 중입니다. 종료하려면 Ctrl+C를 누르세요.
serve-no-browser = 브라우저를 실행하지 못했습니다. 위 주소를 브라우저에서 직접 열어 주세요.

saving-unusable = { $path } 경로를 사용할 수 없습니다({ $cause }). 사용할 수 있게 되면 바로 기보를 저장합니다.
saving-left = 기보함에 넣지 못한 기보: { $count }국. { $detail }에 보관했으며 다음에 실행할 때 추가됩니다.
saving-left-elsewhere = 기보함에 넣지 못한 기보: { $count }국. 추가하려면 다음을 실행하세요: wuziqi games import { $detail }
saving-lost = 어디에도 저장하지 못한 기보: { $count }국({ $detail }).
solve-progress = { $time } · 노드: { $nodes } · 증명된 국면: { $count }
solve-refuted = 반박한 방어: { $done } / { $all }
solve-no-tree = 증명된 것이 없어 트리를 쓰지 않았습니다.
solve-part-of-tree = 모든 수비가 담겨 있지는 않습니다. 증명이 너무 크거나 전수 탐색으로 얻은 것입니다.
solve-legend = { "=" } 막음, - 패배, ? 미확인.
