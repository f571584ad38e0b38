# yaml-language-server: $schema=../../schema/disease.json
name: Necrotizing enterocolitis
synonyms: [NEC, neonatal necrotizing enterocolitis, necrotising enterocolitis]
mondo: MONDO:0005313
icd10cm: [P77, K55.3]
prior: 0.00002
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
causes:
  neonatal-sepsis: 0.3
risks:
  formula-fed: 15
  known-congenital-heart-disease: 6
  birth-asphyxia: 8
findings:
  newborn: 0.9
  abdominal-distension: 0.88
  premature-birth: 0.87
  low-birth-weight: 0.82
  feeding-intolerance: 0.8
  pneumatosis-intestinalis: 0.8
  course-hours: 0.75
  high-crp: 0.75
  dilated-small-bowel: 0.72
  fecal-occult-blood: 0.68
  abdominal-tenderness: 0.55
  lethargy: 0.55
  thrombocytopenia: 0.55
  decreased-bowel-sounds: 0.52
  hematochezia: 0.5
  infant-apnea: 0.48
  low-bicarbonate: 0.48
  vomiting: 0.45
  temperature-instability: 0.45
  bowel-wall-thickening: 0.42
  high-lactate: 0.42
  bilious-vomiting: 0.38
  bradycardia: 0.35
  respiratory-distress: 0.32
  leukocytosis: 0.32
  hyponatremia: 0.32
  delayed-capillary-refill: 0.3
  hypotension: 0.27
  portal-venous-gas: 0.27
  positive-blood-culture: 0.25
  course-days: 0.24
  pneumoperitoneum: 0.22
  neutropenia: 0.2
  skin-erythema: 0.15
  course-weeks: 0.01
