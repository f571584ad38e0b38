# yaml-language-server: $schema=../../schema/disease.json
name: Yersiniosis
synonyms: [Yersinia enterocolitica infection, Yersinia enteritis, Yersinia enterocolitis]
icd10cm: [A04.6]
expected: 0.000004
ages: {"<15": 3, 15-44: 0.9, 45-64: 0.5, 65+: 0.5}
usual_ages: {from: 0.7, to: 62}
urgency: routine
course: acute
broader: infectious-gastroenteritis
risks:
  known-hemochromatosis: 8
  known-thalassemia: 8
  suspect-food: 6
  undercooked-pork: 12
  unpasteurized-dairy: 4
findings:
  abdominal-pain: 0.78
  abdominal-tenderness: 0.48
  anorexia: 0.42
  bloody-diarrhea: 0.22
  bowel-wall-thickening: 0.35
  chills: 0.2
  course-days: 0.62
  course-hours: 0.08
  course-weeks: 0.3
  crampy-abdominal-pain: 0.5
  dehydration: 0.18
  diarrhea: 0.85
  erythema-nodosum: 0.06
  fatigue: 0.35
  fecal-leukocytes: 0.5
  fever: 0.7
  headache: 0.2
  high-crp: 0.72
  high-esr: 0.5
  joint-pain: 0.12
  leukocytosis: 0.52
  malaise: 0.4
  mesenteric-lymphadenopathy: 0.45
  mucus-in-stool: 0.2
  myalgia: 0.14
  nausea: 0.35
  oligoarthritis: 0.04
  positive-blood-culture: 0.05
  rebound-tenderness: 0.08
  rlq-pain: 0.4
  rlq-tenderness: 0.35
  sore-throat: 0.15
  stool-pathogen: 0.82
  tachycardia: 0.25
  terminal-ileitis: 0.38
  vomiting: 0.32
  watery-diarrhea: 0.45
  weight-loss: 0.14
  yersinia-enterocolitica: 0.92
