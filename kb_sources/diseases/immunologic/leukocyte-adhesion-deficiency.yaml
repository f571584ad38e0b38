# yaml-language-server: $schema=../../schema/disease.json
name: Leukocyte adhesion deficiency
synonyms: [leukocyte adhesion defect, LAD-1, CD18 deficiency, leukocyte adhesion deficiency type 1]
mondo: MONDO:0017570
icd10cm: [D71.1]
prior: 0.0000003
ages: {"<15": 12, 15-44: 0.15, 45-64: 0.01, 65+: 0.005}
urgency: urgent
course: chronic
causes:
  sepsis: 0.25
risks:
  consanguinity: 45
  family-immunodeficiency: 40
  family-early-death: 15
findings:
  absent-cd18: 0.93
  anemia: 0.42
  course-days: 0.25
  course-hours: 0.03
  course-months: 0.47
  course-weeks: 0.25
  delayed-cord-separation: 0.72
  extreme-leukocytosis: 0.45
  failure-to-thrive: 0.38
  fever: 0.7
  gum-swelling: 0.45
  high-crp: 0.72
  infections-without-pus: 0.72
  leukocytosis: 0.95
  loose-teeth: 0.2
  marked-leukocytosis: 0.82
  neutrophilia: 0.95
  oral-ulcers: 0.3
  perianal-disease: 0.22
  periodontal-pockets: 0.38
  poor-wound-healing: 0.62
  pseudomonas: 0.28
  recurrent-ear-infections: 0.32
  recurrent-infections: 0.92
  recurrent-respiratory-infections: 0.45
  recurrent-skin-infections: 0.68
  skin-erythema: 0.42
  skin-necrosis: 0.28
  skin-ulcer: 0.48
  staphylococcus-aureus: 0.38
