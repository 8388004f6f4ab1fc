# Translated by a language model.

rank-kyu = { $number }급
rank-dan = { $number }단
rank-placement = 배치 { $games }/{ $all }
rank-rated = 레이팅전
rank-unrated = 레이팅 제외
rank-given-up = 패배로 기록됨
rank-at-mine = 내 기력에 맞춤
rank-fixed = 레벨 선택
rank-title = 내 급수
rank-refusal = 레이팅 대국입니다. 도움을 쓰면 레이팅에서 제외됩니다.
rank-ask-aid = 이 대국은 레이팅에서 제외됩니다.
rank-go-on = 그래도 사용
rank-ask-give-up = 포기할까요? 패배로 기록됩니다.
rank-at-stake = 새 레이팅 대국을 시작하거나 닫으면 진행 중인 레이팅 대국은 패배로 기록됩니다.
rank-about-even = 컴퓨터가 내 기력에 맞추고 흑백은 번갈아 잡습니다. 15 × 15 이상의 오목만 반영됩니다.
rank-own-scale = 이 급수와 단은 wuziqi 자체 기준이며 어느 협회의 것도 아닙니다.
rank-none = 컴퓨터와 다섯 판을 두면 급수가 나옵니다.
rank-graph = 대국별 레이팅
rank-cannot = 15 × 15 이상 판의 오목만 레이팅에 반영됩니다.
rank-in-play = 이 레이팅 대국은 아직 진행 중입니다. 끝낸 뒤에 분석하세요.
