# yaml-language-server: $schema=../../schema/disease.json
name: Calciphylaxis
synonyms: [calcific uremic arteriolopathy, uremic calciphylaxis, nonuremic calciphylaxis]
mondo: MONDO:0017215
icd10cm: [E83.59]
expected: 0.00001
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 1.4}
usual_ages: {from: 37, to: 78}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
risks:
  on-dialysis: 150
  known-kidney-disease: 14
  anticoagulant-use: 6
  known-diabetes: 4
  obesity: 2
  calcium-supplement-use: 2
findings:
  anemia: 0.65
  antibiotic-failure: 0.3
  arteriolar-calcification: 0.85
  bullae: 0.1
  course-days: 0.12
  course-months: 0.35
  course-weeks: 0.53
  digital-gangrene: 0.12
  fat-necrosis-histology: 0.32
  fatigue: 0.39
  fever: 0.14
  foul-wound-odor: 0.15
  high-alkaline-phosphatase: 0.38
  high-bun: 0.7
  high-creatinine: 0.85
  high-crp: 0.68
  high-esr: 0.55
  high-pth: 0.68
  hypercalcemia: 0.18
  hyperphosphatemia: 0.58
  hypoalbuminemia: 0.58
  leg-edema: 0.25
  leg-pain: 0.55
  leg-rash: 0.45
  leukocytosis: 0.38
  limb-pain-out-of-proportion: 0.4
  livedo-reticularis: 0.48
  low-gfr: 0.8
  painful-skin-ulcer: 0.75
  pallor: 0.29
  penile-pain: 0.04
  poor-wound-healing: 0.62
  positive-wound-culture: 0.3
  progressive-course: 0.6
  purpura: 0.38
  severe-pain: 0.72
  skin-erythema: 0.35
  skin-induration: 0.55
  skin-necrosis: 0.78
  skin-plaques: 0.38
  skin-tenderness: 0.65
  soft-tissue-calcification: 0.58
  subcutaneous-nodules: 0.42
  truncal-rash: 0.2
  very-high-creatinine: 0.72
  violaceous-lesions: 0.58
  wound-pus: 0.18
  wound-slough: 0.25
  soft-tissue-ossification: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
