# yaml-language-server: $schema=../../schema/disease.json
name: Omphalitis
synonyms: [umbilical stump infection, neonatal omphalitis, umbilical cord infection]
mondo: MONDO:0021562
icd10cm: [P38]
expected: 0.000008
ages: {"<15": 6, 15-44: 0.005, 45-64: 0.002, 65+: 0.002}
usual_ages: {from: 0.008, to: 0.06}
urgency: emergency
course: acute
risks:
  low-birth-weight: 2.5
  poor-prenatal-care: 4
  premature-birth: 2
  prolonged-membrane-rupture: 4
findings:
  abdominal-distension: 0.12
  abdominal-tenderness: 0.15
  course-days: 0.52
  course-hours: 0.48
  course-weeks: 0.02
  decreased-activity: 0.15
  delayed-cord-separation: 0.1
  escherichia-coli: 0.15
  fever: 0.32
  foul-wound-odor: 0.48
  fussiness: 0.35
  group-a-streptococcus: 0.08
  high-crp: 0.48
  ill-appearance: 0.14
  inflamed-umbilicus: 0.94
  jaundice: 0.14
  lethargy: 0.15
  leukocytosis: 0.42
  neutrophilia: 0.35
  newborn: 0.94
  poor-feeding: 0.28
  positive-blood-culture: 0.1
  positive-wound-culture: 0.75
  skin-erythema: 0.85
  skin-induration: 0.42
  skin-necrosis: 0.04
  skin-tenderness: 0.42
  skin-warmth: 0.4
  spreading-erythema: 0.32
  staphylococcus-aureus: 0.48
  tachycardia: 0.28
  tachypnea: 0.12
  temperature-instability: 0.14
  umbilical-bleeding: 0.22
  umbilical-discharge: 0.75
  vomiting: 0.07
  wound-pus: 0.68
