# yaml-language-server: $schema=../../schema/disease.json
name: Somatic symptom disorder
synonyms:
  - somatization disorder
  - somatoform disorder
  - Briquet syndrome
  - bodily distress disorder
  - illness anxiety disorder
  - hypochondriasis
mondo: MONDO:0001830
icd10cm: [F45.0, F45.1, F45.2]
expected: 0.0001
ages: {"<15": 0.25, 15-44: 1.5, 45-64: 1.3, 65+: 0.5}
usual_ages: {from: 17, to: 64}
sexes: {male: 1, female: 3.5}
urgency: routine
course: chronic
risks:
  childhood-adversity: 6
  known-anxiety: 4
  known-depression: 3.5
  known-fibromyalgia: 5
  known-irritable-bowel: 4
  psychosocial-stress: 3
findings:
  abdominal-pain: 0.45
  anxiety: 0.85
  back-pain: 0.35
  bloating: 0.28
  chest-pain: 0.25
  constipation: 0.17
  course-days: 0.02
  course-hours: 0.01
  course-months: 0.9
  course-weeks: 0.07
  depressed-mood: 0.38
  diarrhea: 0.17
  dizziness: 0.32
  dysmenorrhea: 0.14
  dyspareunia: 0.1
  dyspnea: 0.18
  excessive-worry: 0.48
  fatigue: 0.6
  functional-impairment: 0.52
  functional-signs: 0.12
  generalized-weakness: 0.25
  globus: 0.12
  headache: 0.45
  health-anxiety: 0.8
  insomnia: 0.35
  irritability: 0.2
  joint-pain: 0.3
  low-libido: 0.12
  memory-loss: 0.14
  muscle-tension: 0.2
  myalgia: 0.25
  nausea: 0.32
  neck-pain: 0.2
  palpitations: 0.25
  panic-attacks: 0.17
  paresthesia: 0.22
  pelvic-pain: 0.14
  poor-concentration: 0.2
  seeks-procedures: 0.28
  suicidal-ideation: 0.08
  unexplained-symptoms: 0.88
  vomiting: 0.1
  widespread-pain: 0.25
  worse-with-stress: 0.35
