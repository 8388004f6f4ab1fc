# Translated by a language model.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark } ({ $count }국)
}
record-tally-others = 그 밖의 알림: { $count }건.

record-error = { $game }번째 기보, { $place }: { $cause }
record-more-errors = 그 밖에 읽을 수 없는 기보: { $count }국
record-at-line = { $line }행 { $column }열
record-at-byte = 바이트 위치 { $offset }
record-too-large = 파일이 한도인 { $limit } MB보다 큽니다
record-too-many-moves = 기보가 한도인 { $limit }수보다 깁니다
record-empty = 파일에 기보가 없습니다
record-no-moves = 기보에 수순이 없습니다
record-lone-pairs = 줄마다 숫자가 한 쌍씩 있어 한 대국의 수순일 수도 있지만, 어디서부터 센 좌표인지 알 수 없습니다. 수순을 h8 i9처럼 적거나, 오프닝 하나의 상대 좌표를 모두 한 줄에 적어 주세요
record-unknown-format = 지원하는 형식(SGF, psq, rec, lib, pos, rif, sav, PlayOK, h8i9 같은 수순, 오프닝 목록)의 기보가 아닙니다
record-version = 이 형식의 { $text } 버전은 읽을 수 없습니다
record-truncated = 기보가 중간에 끊겼습니다
record-unexpected = “{ $text }” 부분은 여기에 올 수 없습니다
record-not-a-point = “{ $text }” 부분은 좌표가 아닙니다
record-off-board = “{ $text }” 좌표는 { $size } 판을 벗어납니다
record-occupied = { $text }에는 이미 돌이 있습니다
record-bad-size = “{ $text }” 값은 3부터 26까지의 판 크기가 아닙니다
record-late-setup = 첫 수 뒤에 배치한 돌이 있어 기보에 담을 수 없습니다

record-assumed-rule = 규칙이 적혀 있지 않아 { $basis } 추정했습니다: { $choice }.
record-assumed-size = 판 크기가 적혀 있지 않아 { $basis } 추정했습니다: { $choice }.
record-basis-content = 파일 속 단서를 보고
record-basis-name = 파일이나 폴더 이름을 보고
record-basis-moves = 수순에 맞게
record-basis-usual = 이 형식의 관례대로
record-encoding = 텍스트를 { $text } 인코딩으로 읽었습니다. 이름이 깨져 보이면 다른 인코딩을 고르세요.
record-bad-text = 일부 바이트는 { $text } 텍스트가 아니어서 � 기호로 표시됩니다.
record-title = “{ $text }” 부분은 수순이 아니어서 제목으로 읽었습니다.
record-ignored = “{ $text }” 부분은 해석할 수 없어 뺐습니다.
record-one-game = 줄마다 한두 수씩 있고 겹치는 자리가 없어 한 대국으로 읽었습니다.
record-pass-added = 같은 색이 두 번 연달아 두어 사이에 패스를 넣었습니다.
record-bad-variations = { $count ->
    [1] 손상된 변화 하나를 뺐습니다: { $first }.
   *[other] 손상된 변화 { $count }개를 뺐습니다. 첫 번째: { $first }.
}
record-played-on = { $number }번째 수 전에 대국이 끝났습니다. 그 뒤의 수도 기보에는 남겨 둡니다.
record-illegal = { $number }번째 수({ $move })는 규칙에 어긋납니다. 기보에는 남겨 둡니다.

record-loss = { $format } 형식에 담을 수 없는 내용: { $part }.
record-part-passes = 패스(수순이 거기서 끝납니다)
record-part-setup = 미리 배치한 돌(수순으로 기록됩니다)
record-part-variations = 변화
record-part-comments = 해설
record-part-labels = 라벨
record-part-marks = 수의 평가 표시
record-part-times = 수마다 쓴 시간
record-part-size = 판 크기
record-part-rule = 규칙
record-part-players = 대국자 이름
record-part-result = 결과
record-part-details = 대회, 날짜, 제한 시간 등의 정보
record-later-game = { $format } 형식은 한 대국만 보여 주므로 뒤의 기보는 빠집니다.
record-character = 파일의 코드 페이지에 “{ $character }”({ $code }) 문자가 없어 “?”로 기록됩니다.
record-picture = 그림에는 국면과 돌의 순서가 표시됩니다. 기보로 다시 열 수는 없습니다.
record-unfit-game = { $format } 형식에 판이나 미리 배치한 돌을 담을 수 없는 기보는 빠집니다.
record-separation = { $format ->
    [moves] 한두 수뿐이고 서로 겹치는 자리가 없는 기보들은 다시 읽을 때 한 대국이 됩니다.
    [lib] RenLib 라이브러리는 하나의 트리이므로 기보들이 합쳐집니다.
   *[other] { $format } 파일은 한 대국을 담는 형식입니다. 나머지도 뒤에 이어 쓰지만 대부분의 프로그램은 첫 대국만 엽니다.
}
