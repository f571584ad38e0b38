# yaml-language-server: $schema=../../schema/disease.json
name: Adenosine deaminase 2 deficiency
synonyms: [DADA2, ADA2 deficiency, deficiency of adenosine deaminase 2]
mondo: MONDO:0014306
icd10cm: [D81.32]
expected: 0.0000003
ages: {"<15": 4, 15-44: 1.1, 45-64: 0.1, 65+: 0.02}
usual_ages: {from: 0.8, to: 35}
urgency: urgent
course: chronic
causes:
  ischemic-stroke: 0.25
risks:
  consanguinity: 10
findings:
  abdominal-pain: 0.35
  ada2-deficient: 0.95
  anemia: 0.45
  anorexia: 0.21
  arterial-microaneurysms: 0.15
  cerebral-infarct: 0.45
  chills: 0.18
  course-days: 0.07
  course-hours: 0.08
  course-months: 0.75
  course-weeks: 0.1
  elevated-blood-pressure: 0.25
  family-similar-illness: 0.25
  fatigue: 0.27
  fever: 0.6
  headache: 0.12
  hemiparesis: 0.25
  high-crp: 0.8
  high-esr: 0.8
  intracranial-hemorrhage: 0.15
  joint-pain: 0.35
  livedo-reticularis: 0.6
  low-igg: 0.35
  low-igm: 0.35
  malaise: 0.3
  myalgia: 0.35
  neutropenia: 0.25
  peripheral-neuropathy: 0.25
  recurrent-infections: 0.15
  skin-ulcer: 0.15
  splenomegaly: 0.35
  subcutaneous-nodules: 0.25
  sweating: 0.11
  symptoms-since-childhood: 0.6
  vasculitis-biopsy: 0.35
