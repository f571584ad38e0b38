# yaml-language-server: $schema=../../schema/disease.json
name: Paralytic ileus
synonyms:
  - ileus
  - postoperative ileus
  - adynamic ileus
  - functional bowel obstruction
mondo: MONDO:0004568
icd10cm: [K56.0, K56.7]
expected: 0.0007
ages: {"<15": 0.25, 15-44: 0.5, 45-64: 1.1, 65+: 2.8}
usual_ages: {from: 27, to: 88}
sexes: {male: 1.2, female: 1}
urgency: urgent
course: acute
risks:
  abdominal-trauma: 4
  anticholinergic-use: 2.5
  general-anesthesia: 15
  immobility: 3.5
  opioid-use: 6
  orthopedic-surgery: 4
  prior-abdominal-surgery: 4
  recent-cesarean: 5
  recent-hospitalization: 6
  recent-sepsis: 5
  recent-surgery: 18
findings:
  abdominal-distension: 0.9
  abdominal-pain: 0.62
  anorexia: 0.6
  atelectasis: 0.15
  belching: 0.22
  bilious-vomiting: 0.25
  bloating: 0.65
  bowel-air-fluid-levels: 0.52
  colicky-pain: 0.05
  constipation: 0.7
  course-days: 0.56
  course-hours: 0.4
  course-weeks: 0.04
  crampy-abdominal-pain: 0.15
  decreased-bowel-sounds: 0.82
  dehydration: 0.28
  diffuse-abdominal-pain: 0.52
  diffuse-abdominal-tenderness: 0.4
  dilated-colon: 0.58
  dilated-small-bowel: 0.88
  distended-stomach: 0.32
  dry-mouth: 0.25
  dyspnea: 0.1
  early-satiety: 0.17
  fatigue: 0.22
  feeding-intolerance: 0.25
  gradual-onset: 0.42
  hiccups: 0.12
  high-bun: 0.24
  high-creatinine: 0.17
  high-crp: 0.42
  hypoalbuminemia: 0.3
  hypocalcemia: 0.14
  hypochloremia: 0.15
  hypokalemia: 0.38
  hypomagnesemia: 0.2
  hyponatremia: 0.22
  leukocytosis: 0.26
  low-grade-fever: 0.12
  lower-abdominal-pain: 0.12
  malaise: 0.25
  nausea: 0.78
  obstipation: 0.7
  oliguria: 0.13
  severe-abdominal-pain: 0.08
  tachycardia: 0.28
  tympanitic-abdomen: 0.68
  vomiting: 0.6
