# yaml-language-server: $schema=../../schema/disease.json
name: Iron deficiency anemia
synonyms: [IDA, iron deficiency, low iron anemia, sideropenic anemia]
mondo: MONDO:0001356
icd10cm: [D50.0, D50.8, D50.9]
icd9cm: ["280"]
expected: 0.002
ages: {"<15": 0.8, 15-44: 1.2, 45-64: 0.9, 65+: 1.5}
usual_ages: {from: 1.5, to: 84}
sexes: {male: 1, female: 2.5}
urgency: routine
course: chronic
broader: anemia
causes:
  restless-legs-syndrome: 0.12
  telogen-effluvium: 0.05
risks:
  anticoagulant-use: 2
  aspirin-use: 1.4
  athlete: 1.7
  known-anemia: 7
  known-celiac-disease: 6
  known-fibroids: 4
  known-inflammatory-bowel-disease: 4
  multiparity: 1.5
  nsaid-use: 1.7
  poor-diet: 4
  postpartum: 4
  ppi-use: 1.4
  pregnancy: 4
  prior-gastric-surgery: 7
  prior-peptic-ulcer: 2.3
  restricted-diet: 4
  vegan-diet: 3
findings:
  abnormal-vaginal-bleeding: 0.12
  absent-marrow-iron: 0.25
  anemia: 0.95
  angular-cheilitis: 0.17
  anisopoikilocytosis: 0.42
  anorexia: 0.12
  bounding-pulse: 0.03
  brittle-nails: 0.17
  chest-pain: 0.07
  cold-intolerance: 0.14
  conjunctival-pallor: 0.66
  constipation: 0.03
  course-days: 0.05
  course-hours: 0.01
  course-months: 0.72
  course-weeks: 0.22
  diffuse-hair-shedding: 0.12
  dizziness: 0.42
  dry-skin: 0.12
  dysphagia: 0.03
  epigastric-pain: 0.03
  esophageal-web: 0.03
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.52
  fatigue: 0.85
  fecal-occult-blood: 0.17
  flow-murmur: 0.17
  generalized-weakness: 0.42
  glossitis: 0.17
  gradual-onset: 0.42
  growth-delay: 0.03
  h-pylori-positive: 0.03
  hair-loss: 0.17
  headache: 0.3
  heavy-vaginal-bleeding: 0.12
  hematochezia: 0.03
  high-erythropoietin: 0.03
  high-rdw: 0.66
  high-tibc: 0.66
  high-zinc-protoporphyrin: 0.2
  hypochromia: 0.66
  incidental-presentation: 0.17
  iron-supplement-use: 0.03
  irregular-menses: 0.03
  irritability: 0.12
  koilonychia: 0.17
  lethargy: 0.03
  low-ferritin: 0.88
  low-serum-iron: 0.85
  low-transferrin-saturation: 0.88
  malaise: 0.17
  melena: 0.03
  menorrhagia: 0.42
  microcytosis: 0.8
  nail-ridging: 0.06
  pallor: 0.66
  palpitations: 0.28
  pencil-cells: 0.17
  pica: 0.17
  poor-concentration: 0.17
  presyncope: 0.1
  restless-legs: 0.17
  reticulocytopenia: 0.17
  severe-anemia: 0.17
  syncope: 0.03
  tachycardia: 0.17
  target-cells: 0.03
  thrombocytosis: 0.17
  tinnitus: 0.03
  weight-loss: 0.03
