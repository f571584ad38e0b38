# yaml-language-server: $schema=../../schema/disease.json
name: Acute allergic reaction
synonyms: [allergic reaction, generalized allergic reaction, mild allergic reaction, hypersensitivity reaction]
icd10cm: [T78.40]
prior: 0.0005  # its codes mostly count patients of other entries
ages: {"<15": 1.5, 15-44: 1.2, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 1, to: 72}
urgency: urgent
course: acute
risks:
  food-allergen-exposure: 8
  insect-sting: 5
  known-atopy: 2.5
  known-food-allergy: 5
  new-medication: 4
findings:
  allergen-exposure: 0.62
  angioedema: 0.28
  anxiety: 0.15
  course-days: 0.12
  course-hours: 0.88
  facial-swelling: 0.35
  flushing: 0.32
  generalized-rash: 0.38
  itchy-eyes: 0.18
  itchy-rash: 0.7
  nausea: 0.08
  periorbital-edema: 0.22
  pruritus: 0.82
  sneezing: 0.12
  sudden-onset: 0.68
  tachycardia: 0.15
  throat-tightness: 0.12
  urticaria: 0.58
