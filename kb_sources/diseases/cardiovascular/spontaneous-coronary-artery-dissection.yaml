# yaml-language-server: $schema=../../schema/disease.json
name: Spontaneous coronary artery dissection
synonyms:
  - SCAD
  - coronary artery dissection
  - coronary intramural hematoma
mondo: MONDO:0007385
icd10cm: [I25.42]
expected: 0.00004
ages: {"<15": 0.005, 15-44: 1.3, 45-64: 2, 65+: 0.4}
usual_ages: {from: 32, to: 69}
sexes: {male: 0.12, female: 1}
urgency: emergency
course: acute
broader: acute-myocardial-infarction
risks:
  acute-emotional-shock: 8
  fertility-treatment: 3
  known-connective-tissue-disorder: 12
  known-migraine: 2.5
  postpartum: 20
  pregnancy: 2
  psychosocial-stress: 3
  strenuous-exercise: 5
findings:
  anxiety: 0.2
  arm-pain: 0.25
  cardiac-arrest: 0.06
  chest-pain: 0.94
  chest-pain-at-rest: 0.55
  chest-pain-radiating-to-arm-or-jaw: 0.52
  chest-pain-radiating-to-back: 0.14
  chest-tightness: 0.4
  coronary-dissection-flap: 0.93
  coronary-stenosis: 0.5
  course-days: 0.13
  course-hours: 0.85
  course-weeks: 0.02
  dizziness: 0.12
  dyspnea: 0.32
  ecg-regional-st-elevation: 0.42
  ecg-st-depression: 0.18
  ecg-t-wave-inversion: 0.32
  elevated-blood-pressure: 0.35
  fatigue: 0.1
  headache: 0.08
  high-ck: 0.5
  high-troponin: 0.93
  hypotension: 0.06
  jaw-pain: 0.12
  late-gadolinium-enhancement: 0.55
  low-ejection-fraction: 0.28
  nausea: 0.26
  palpitations: 0.1
  pressure-chest-pain: 0.58
  regional-wall-motion-abnormality: 0.68
  relief-with-nitroglycerin: 0.2
  severe-chest-pain: 0.5
  shock: 0.03
  string-of-beads-artery: 0.35
  substernal-chest-pain: 0.62
  sudden-chest-pain: 0.72
  sweating: 0.28
  syncope: 0.04
  tachycardia: 0.22
  ventricular-arrhythmia: 0.1
  vomiting: 0.13
