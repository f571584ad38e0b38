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
  course-days: 0.52
  course-hours: 0.48
  delayed-cord-separation: 0.1
  fever: 0.32
  foul-wound-odor: 0.48
  fussiness: 0.35
  high-crp: 0.48
  inflamed-umbilicus: 0.94
  lethargy: 0.15
  leukocytosis: 0.42
  newborn: 0.94
  poor-feeding: 0.28
  skin-erythema: 0.85
  skin-induration: 0.42
  spreading-erythema: 0.32
  staphylococcus-aureus: 0.48
  umbilical-bleeding: 0.22
  wound-pus: 0.68
