# Translated by a language model.

lobby-title = 로비
lobby-ladder = 순위
lobby-rated = 레이팅
lobby-casual = 친선
lobby-rating = 레이팅
lobby-moves-first = 상대가 선수
lobby-moves-second = 내가 선수
lobby-quick = 빠른 레이팅 대국
lobby-own-challenge = 조건 정하기
lobby-post = 도전 올리기
lobby-waiting = 사람 상대를 기다리는 중…
lobby-play-computer = 그동안 컴퓨터와 두기
lobby-challenges = 열린 도전
lobby-no-challenges = 지금 기다리는 다른 사람이 없습니다.
lobby-games = 관전
lobby-your-games = 내 대국
lobby-here = 접속 중
lobby-about = 로비 대국은 공개됩니다. 비공개로 두려면 홈에서 친구를 초대하세요.
lobby-no-ladder = 이 규칙의 레이팅 대국은 아직 없습니다.
lobby-public-games = 공개 대국
