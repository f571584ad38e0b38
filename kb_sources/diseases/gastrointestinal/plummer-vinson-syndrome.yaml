# yaml-language-server: $schema=../../schema/disease.json
name: Plummer-Vinson syndrome
synonyms:
  - Paterson-Brown-Kelly syndrome
  - sideropenic dysphagia
  - Paterson-Kelly syndrome
mondo: MONDO:0018895
icd10cm: [D50.1]
expected: 0.000003
ages: {"<15": 0.1, 15-44: 1.3, 45-64: 1.6, 65+: 0.7}
usual_ages: {from: 26, to: 72}
sexes: {male: 0.12, female: 1}
urgency: routine
course: chronic
causes:
  iron-deficiency-anemia: 0.92
risks:
  known-anemia: 8
  known-celiac-disease: 6
  poor-diet: 3
  south-asia-stay: 4
  vegan-diet: 2
findings:
  anemia: 0.93
  angular-cheilitis: 0.55
  anisopoikilocytosis: 0.45
  anorexia: 0.2
  brittle-nails: 0.3
  choking-episode: 0.22
  conjunctival-pallor: 0.68
  course-days: 0.02
  course-months: 0.88
  course-weeks: 0.1
  dizziness: 0.25
  dry-mouth: 0.14
  dysphagia: 0.95
  dysphagia-solids: 0.9
  esophageal-web: 0.95
  exertional-dyspnea: 0.35
  fatigue: 0.75
  flow-murmur: 0.14
  food-impaction: 0.17
  generalized-weakness: 0.48
  globus: 0.3
  glossitis: 0.62
  gradual-onset: 0.65
  hair-loss: 0.14
  high-rdw: 0.68
  high-tibc: 0.72
  hypochromia: 0.82
  intermittent-dysphagia: 0.42
  koilonychia: 0.45
  low-ferritin: 0.92
  low-serum-iron: 0.88
  low-transferrin-saturation: 0.85
  malaise: 0.26
  menorrhagia: 0.3
  microcytosis: 0.88
  mouth-pain: 0.22
  odynophagia: 0.14
  pallor: 0.75
  palpitations: 0.2
  pencil-cells: 0.25
  pica: 0.18
  progressive-course: 0.33
  progressive-dysphagia: 0.45
  severe-anemia: 0.32
  splenomegaly: 0.09
  tachycardia: 0.2
  thrombocytosis: 0.22
  underweight: 0.28
  weight-loss: 0.35
  abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
