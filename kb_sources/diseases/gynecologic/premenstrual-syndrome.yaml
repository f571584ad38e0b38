# yaml-language-server: $schema=../../schema/disease.json
name: Premenstrual syndrome
synonyms:
  - PMS
  - premenstrual dysphoric disorder
  - PMDD
  - premenstrual tension
  - late luteal phase dysphoric disorder
mondo: MONDO:0004169
icd10cm: [N94.3, F32.81]
expected: 0.000025
ages: {"<15": 0.15, 15-44: 2.3, 45-64: 0.4, 65+: 0.001}
usual_ages: {from: 16, to: 45}
sex: female
urgency: routine
course: relapsing
risks:
  childhood-adversity: 2
  known-anxiety: 2
  known-depression: 2.2
  psychosocial-stress: 1.8
  smoking: 1.4
findings:
  abdominal-distension: 0.15
  acne: 0.25
  aggression: 0.14
  anhedonia: 0.2
  anxiety: 0.55
  binge-eating: 0.12
  bloating: 0.72
  breast-pain: 0.65
  breast-swelling: 0.25
  constipation: 0.14
  course-days: 0.09
  course-hours: 0.01
  course-months: 0.85
  course-weeks: 0.05
  crampy-abdominal-pain: 0.28
  crying-spells: 0.42
  cyclical-breast-pain: 0.58
  depressed-mood: 0.58
  dizziness: 0.1
  dysmenorrhea: 0.3
  edema: 0.16
  emotional-lability: 0.75
  episodic-course: 0.75
  fatigue: 0.65
  feeling-on-edge: 0.35
  functional-impairment: 0.38
  generalized-weakness: 0.1
  guilt-worthlessness: 0.15
  headache: 0.45
  hopelessness: 0.18
  hypersomnia: 0.18
  increased-appetite: 0.45
  insomnia: 0.35
  irritability: 0.82
  joint-pain: 0.14
  low-back-pain: 0.25
  malaise: 0.12
  muscle-tension: 0.15
  myalgia: 0.18
  nausea: 0.12
  palpitations: 0.06
  pelvic-pain: 0.14
  poor-concentration: 0.35
  premenstrual-mood: 0.85
  premenstrual-symptoms: 0.93
  social-withdrawal: 0.22
  suicidal-ideation: 0.08
  symptoms-resolved: 0.42
  weight-gain: 0.28
