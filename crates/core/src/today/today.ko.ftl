# Translated by a language model.

today-title = 오늘
today-streak = { $count }일 연속
today-no-streak = 한 문제를 풀어 연속 기록을 시작하세요.
today-keep-streak = 오늘도 연습해서 기록을 이어 가세요.
today-daily = 오늘의 문제
today-solve = 풀기
today-done = 완료
today-repeats = 복습
today-due = { $count }문제 대기 중
today-drill = 집중 연습: { $theme }
today-weakest = 가장 약한 주제
today-best = 최고 기록: { $count }
today-course = 강좌
