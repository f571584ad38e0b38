# yaml-language-server: $schema=../../schema/disease.json
name: Bruxism
synonyms: [teeth grinding, sleep bruxism, tooth grinding]
mondo: MONDO:0002443
icd10cm: [G47.63]
expected: 0.00002
ages: {"<15": 0.8, 15-44: 1.6, 45-64: 0.9, 65+: 0.3}
usual_ages: {from: 6, to: 60}
urgency: routine
course: chronic
risks:
  caffeine-use: 1.4
  known-anxiety: 2
  known-sleep-apnea: 2
  psychosocial-stress: 2.5
  ssri-use: 2
findings:
  anxiety: 0.28
  broken-tooth: 0.12
  bruxism: 0.93
  course-days: 0.03
  course-months: 0.82
  course-weeks: 0.15
  dental-erosion: 0.48
  dental-pain: 0.25
  ear-pain: 0.12
  facial-pain: 0.22
  fragmented-sleep: 0.2
  gum-recession: 0.14
  headache: 0.5
  incidental-presentation: 0.25
  jaw-clicking: 0.15
  jaw-joint-tenderness: 0.38
  jaw-pain: 0.58
  lip-biting: 0.12
  loose-teeth: 0.06
  morning-headache: 0.42
  muscle-tension: 0.28
  neck-pain: 0.18
  painful-chewing: 0.18
  pericranial-tenderness: 0.3
  snoring: 0.15
  temporal-headache: 0.35
  tinnitus: 0.06
  tooth-sensitivity: 0.42
  trismus: 0.1
  unrefreshing-sleep: 0.18
  worse-in-morning: 0.52
  worse-with-stress: 0.42
