# yaml-language-server: $schema=../../schema/disease.json
name: Viral gastroenteritis
synonyms:
  - stomach flu
  - norovirus infection
  - rotavirus gastroenteritis
  - stomach bug
  - winter vomiting disease
  - viral enteritis
  - norovirus
  - rotavirus
icd10cm: [A08]
expected: 0.0055
ages: {"<15": 3.2, 15-44: 1, 45-64: 0.5, 65+: 0.6}
usual_ages: {from: 0.6, to: 68}
urgency: routine
course: acute
broader: infectious-gastroenteritis
causes:
  dehydration: 0.18
risks:
  crowded-living: 2
  daycare-contact: 4
  nursing-home: 2
  raw-shellfish: 3
  sick-contact: 7
  suspect-food: 2
findings:
  abdominal-pain: 0.62
  anorexia: 0.58
  bloating: 0.17
  chills: 0.25
  concentrated-urine: 0.18
  course-days: 0.37
  course-hours: 0.62
  course-weeks: 0.01
  crampy-abdominal-pain: 0.55
  decreased-activity: 0.15
  dehydration: 0.35
  delayed-capillary-refill: 0.06
  diarrhea: 0.88
  diffuse-abdominal-pain: 0.3
  diffuse-abdominal-tenderness: 0.27
  dizziness: 0.17
  dry-mouth: 0.28
  enteric-virus: 0.68
  epigastric-pain: 0.14
  fatigue: 0.45
  fecal-urgency: 0.18
  fever: 0.42
  fewer-wet-diapers: 0.13
  flatulence: 0.12
  fussiness: 0.17
  generalized-weakness: 0.27
  headache: 0.28
  high-bun: 0.17
  high-creatinine: 0.08
  hyperactive-bowel-sounds: 0.38
  hypoglycemia: 0.03
  hypokalemia: 0.11
  hyponatremia: 0.07
  ketonuria: 0.22
  lethargy: 0.12
  leukocytosis: 0.17
  low-bicarbonate: 0.17
  low-grade-fever: 0.33
  malaise: 0.48
  muscle-cramps: 0.05
  myalgia: 0.26
  nausea: 0.8
  oliguria: 0.12
  orthostatic-hypotension: 0.08
  pallor: 0.08
  periumbilical-pain: 0.12
  polydipsia: 0.12
  poor-feeding: 0.17
  postprandial-vomiting: 0.18
  presyncope: 0.06
  retching: 0.18
  rhinorrhea: 0.09
  sudden-onset: 0.55
  sunken-fontanelle: 0.03
  sweating: 0.1
  symptoms-resolved: 0.1
  tachycardia: 0.33
  vomiting: 0.8
  watery-diarrhea: 0.8
  weight-loss: 0.1
