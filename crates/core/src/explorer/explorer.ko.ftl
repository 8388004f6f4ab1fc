# Translated by a language model.

explorer-title = 국면 검색
explorer-no-games = 대국 없음
explorer-move = 수
explorer-indexing = 기보 색인을 만드는 중입니다. 남은 기보: { $count }
book-make = 정석집 만들기
book-depth = 수순마다 가져올 수 (비우면 전부)
book-about = 표에서 선택한 기보를, 선택하지 않았다면 목록의 { $count }개 전부를 새 연구로 합칩니다. 원본은 그대로입니다.
book-title = 기보 { $count }개의 정석집
book-made = 기보 { $count }개를 연구 { $id }번으로 합쳤습니다.
book-left-out = { $count }개는 제외했습니다. 규칙이나 시작 국면이 다르거나 수가 너무 많습니다.
