# yaml-language-server: $schema=../../schema/disease.json
name: Calciphylaxis
synonyms: [calcific uremic arteriolopathy, uremic calciphylaxis, nonuremic calciphylaxis]
mondo: MONDO:0017215
icd10cm: []
prior: 0.00001
ages: {"<15": 0.01, 15-44: 0.4, 45-64: 1.6, 65+: 1.4}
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
  arteriolar-calcification: 0.85
  high-creatinine: 0.85
  skin-necrosis: 0.78
  painful-skin-ulcer: 0.75
  severe-pain: 0.72
  very-high-creatinine: 0.72
  high-pth: 0.68
  high-crp: 0.68
  skin-tenderness: 0.65
  anemia: 0.65
  poor-wound-healing: 0.62
  violaceous-lesions: 0.58
  soft-tissue-calcification: 0.58
  hyperphosphatemia: 0.58
  hypoalbuminemia: 0.58
  skin-induration: 0.55
  leg-pain: 0.55
  course-weeks: 0.53
  livedo-reticularis: 0.48
  leg-rash: 0.45
  subcutaneous-nodules: 0.42
  purpura: 0.38
  skin-plaques: 0.38
  high-alkaline-phosphatase: 0.38
  course-months: 0.35
  fat-necrosis-histology: 0.32
  wound-slough: 0.25
  wound-pus: 0.18
  hypercalcemia: 0.18
  fever: 0.14
  course-days: 0.12
  digital-gangrene: 0.12
