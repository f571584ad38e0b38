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
  undercooked-pork: 12
  unpasteurized-dairy: 4
findings:
  abdominal-pain: 0.78
  bloody-diarrhea: 0.22
  course-days: 0.62
  course-weeks: 0.35
  diarrhea: 0.85
  erythema-nodosum: 0.06
  fecal-leukocytes: 0.5
  fever: 0.7
  high-crp: 0.72
  joint-pain: 0.12
  leukocytosis: 0.52
  mesenteric-lymphadenopathy: 0.45
  nausea: 0.35
  rlq-pain: 0.4
  rlq-tenderness: 0.35
  sore-throat: 0.15
  terminal-ileitis: 0.38
  vomiting: 0.32
  yersinia-enterocolitica: 0.92
