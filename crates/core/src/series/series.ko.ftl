# Translated by a language model.

series-example = 예시
series-your-turn = 직접 풀기
series-try-it = 해 보기
series-skip = 건너뛰기
series-follow = 표시된 곳을 고르세요.
series-score = 정답 { $solved } · 실수 { $misses }/{ $most }
series-more-stars = 통과. 힌트와 실수가 없으면 별 세 개입니다.
series-passed = 합격! 이 장을 마쳤습니다.
series-not-passed = 이번에는 불합격입니다. 이 장의 단계에서 배워 보세요.
series-new-best = 신기록: { $solved }문제!
series-rush-over = { $solved }문제를 풀었습니다. 최고 기록은 { $best }문제입니다.
series-found = { $all }문제 중 { $solved }문제를 찾았습니다.
series-rush = 3분 러시
series-rush-about = 최대한 많이 푸세요. 첫 수부터 시간이 흐르고, 세 번 틀리면 끝납니다.
