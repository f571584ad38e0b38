# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Anemia
synonyms: [anaemia, symptomatic anemia, normocytic anemia, microcytic anemia, blood loss anemia, acute posthemorrhagic anemia]
mondo: MONDO:0002280
icd10cm: [D64.9, D62]
prior: 0.00013  # its codes mostly count patients of other entries
ages: {"<15": 0.53, 15-44: 0.86, 45-64: 0.86, 65+: 1.7}
usual_ages: {from: 1.5, to: 84}
sexes: {male: 0.71, female: 1.3}
urgency: routine
course: chronic
risks:
  anticoagulant-use: 1.6
  athlete: 1.4
  known-anemia: 3.8
  known-autoimmune-disease: 1.4
  known-cancer: 1.5
  known-celiac-disease: 3.5
  known-fibroids: 2.6
  known-heart-failure: 1.3
  known-hiv: 1.5
  known-inflammatory-bowel-disease: 3.9
  known-kidney-disease: 1.6
  known-lupus: 1.8
  known-rheumatoid-arthritis: 2.1
  multiparity: 1.3
  nsaid-use: 1.4
  poor-diet: 2.6
  postpartum: 2.6
  pregnancy: 2.6
  prior-gastric-surgery: 3.9
  prior-peptic-ulcer: 1.8
  restricted-diet: 2.6
  vegan-diet: 2.2
findings:
  abnormal-vaginal-bleeding: 0.082
  absent-marrow-iron: 0.17
  anemia: 0.95
  angular-cheilitis: 0.12
  anisopoikilocytosis: 0.29
  anorexia: 0.13
  brittle-nails: 0.12
  chest-pain: 0.048
  cold-intolerance: 0.095
  conjunctival-pallor: 0.58
  course-days: 0.043
  course-months: 0.73
  course-weeks: 0.21
  diffuse-hair-shedding: 0.082
  dizziness: 0.34
  dry-skin: 0.082
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.49
  fatigue: 0.79
  fecal-occult-blood: 0.12
  flow-murmur: 0.13
  generalized-weakness: 0.42
  glossitis: 0.12
  gradual-onset: 0.34
  hair-loss: 0.12
  headache: 0.21
  heavy-vaginal-bleeding: 0.082
  high-bun: 0.05
  high-creatinine: 0.05
  high-crp: 0.19
  high-esr: 0.19
  high-ferritin: 0.19
  high-il-6: 0.058
  high-rdw: 0.46
  high-tibc: 0.45
  high-zinc-protoporphyrin: 0.14
  hypoalbuminemia: 0.05
  hypochromia: 0.5
  incidental-presentation: 0.17
  iron-refractory-anemia: 0.054
  irritability: 0.084
  joint-pain: 0.05
  joint-swelling: 0.05
  koilonychia: 0.12
  low-erythropoietin: 0.05
  low-ferritin: 0.6
  low-gfr: 0.05
  low-serum-iron: 0.77
  low-tibc: 0.19
  low-transferrin-saturation: 0.72
  malaise: 0.17
  marked-esr: 0.05
  menorrhagia: 0.29
  microcytosis: 0.6
  morning-stiffness: 0.05
  nail-ridging: 0.041
  pallor: 0.59
  palpitations: 0.2
  pencil-cells: 0.12
  pica: 0.12
  poor-concentration: 0.12
  presyncope: 0.068
  restless-legs: 0.12
  reticulocytopenia: 0.25
  severe-anemia: 0.13
  tachycardia: 0.17
  thrombocytosis: 0.17
  weight-loss: 0.073
