# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are for patients of none of its subtypes, or whose subtype is not yet known.
name: Anemia
synonyms: [anaemia, symptomatic anemia, normocytic anemia, microcytic anemia, macrocytic anemia, blood loss anemia, acute posthemorrhagic anemia]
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
  chemotherapy: 4
  known-anemia: 3.8
  known-autoimmune-disease: 1.4
  known-cancer: 2.5
  known-celiac-disease: 3.5
  known-fibroids: 2.6
  known-heart-failure: 1.3
  known-hiv: 1.5
  known-inflammatory-bowel-disease: 3.9
  known-kidney-disease: 3
  known-lupus: 1.8
  known-rheumatoid-arthritis: 2.1
  major-blood-loss: 15
  multiparity: 1.3
  nsaid-use: 1.4
  poor-diet: 2.6
  postpartum: 2.6
  pregnancy: 2.6
  prior-gastric-surgery: 3.9
  prior-peptic-ulcer: 1.8
  recent-surgery: 2.5
  restricted-diet: 2.6
  vegan-diet: 2.2
findings:
  abnormal-vaginal-bleeding: 0.082
  absent-marrow-iron: 0.1
  anemia: 0.95
  angular-cheilitis: 0.04
  anisopoikilocytosis: 0.29
  anorexia: 0.13
  blood-transfusion: 0.12
  brittle-nails: 0.06
  chest-pain: 0.048
  cold-intolerance: 0.095
  conjunctival-pallor: 0.58
  course-days: 0.15
  course-hours: 0.05
  course-months: 0.5
  course-weeks: 0.3
  diffuse-hair-shedding: 0.04
  dizziness: 0.34
  dry-skin: 0.082
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.49
  fatigue: 0.79
  fecal-occult-blood: 0.12
  flow-murmur: 0.13
  generalized-weakness: 0.42
  glossitis: 0.05
  gradual-onset: 0.34
  hair-loss: 0.07
  headache: 0.21
  heavy-vaginal-bleeding: 0.082
  hematochezia: 0.04
  high-bun: 0.05
  high-creatinine: 0.15
  high-crp: 0.19
  high-erythropoietin: 0.4
  high-esr: 0.19
  high-ferritin: 0.19
  high-rdw: 0.46
  high-tibc: 0.22
  hypoalbuminemia: 0.05
  hypochromia: 0.3
  hypotension: {rate: 0.028, source: NHAMCS 2016-2021 without 2019, n: 201}  # written as 0.05
  incidental-presentation: 0.17
  iron-refractory-anemia: 0.054
  irritability: 0.084
  joint-pain: 0.05
  koilonychia: 0.015
  leg-edema: 0.06
  lethargy: 0.08
  low-erythropoietin: 0.05
  low-ferritin: 0.35
  low-gfr: 0.15
  low-serum-iron: 0.5
  low-tibc: 0.19
  low-transferrin-saturation: 0.45
  macrocytosis: 0.1
  malaise: 0.17
  melena: 0.06
  menorrhagia: 0.17
  microcytosis: 0.35
  orthostatic-intolerance: 0.14
  pallor: 0.59
  palpitations: 0.2
  pencil-cells: 0.04
  pica: 0.04
  poor-concentration: 0.12
  presyncope: 0.068
  pulsatile-tinnitus: 0.02
  restless-legs: 0.06
  reticulocytopenia: 0.25
  reticulocytosis: 0.12
  severe-anemia: 0.3
  syncope: 0.04
  tachycardia: {rate: 0.204, source: NHAMCS 2016-2021 without 2019, n: 197}  # written as 0.25
  thrombocytosis: 0.17
  weight-loss: 0.073
