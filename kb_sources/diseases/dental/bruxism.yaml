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
  broken-tooth: 0.12
  bruxism: 0.93
  course-months: 0.82
  course-weeks: 0.15
  dental-erosion: 0.48
  dental-pain: 0.25
  ear-pain: 0.12
  fragmented-sleep: 0.2
  jaw-clicking: 0.15
  jaw-pain: 0.58
  morning-headache: 0.42
  muscle-tension: 0.28
  pericranial-tenderness: 0.3
  temporal-headache: 0.35
  tooth-sensitivity: 0.42
  worse-in-morning: 0.52
  worse-with-stress: 0.42
