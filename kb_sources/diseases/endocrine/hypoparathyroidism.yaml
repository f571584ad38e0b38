# yaml-language-server: $schema=../../schema/disease.json
name: Hypoparathyroidism
synonyms: [idiopathic hypoparathyroidism, parathyroid insufficiency, postsurgical hypoparathyroidism]
mondo: MONDO:0001220
icd10cm: [E20.0, E20.8, E20.9, E89.2]
icd9cm: ["252.1"]
expected: 0.00004
ages: {"<15": 0.3, 15-44: 1, 45-64: 1.3, 65+: 1}
usual_ages: {from: 12, to: 75}
sexes: {male: 1, female: 3}
urgency: urgent
course: chronic
risks:
  known-autoimmune-disease: 1.5
  neck-radiation: 10
  prior-neck-surgery: 30
  prior-thyroid-ablation: 130
  recent-surgery: 8
findings:
  abdominal-pain: 0.03
  anxiety: 0.25
  basal-ganglia-calcification: 0.2
  brittle-nails: 0.12
  casr-mutation: 0.02
  cataract: 0.12
  coarse-hair: 0.03
  confusion: 0.08
  course-days: 0.3
  course-hours: 0.2
  course-months: 0.33
  course-weeks: 0.17
  deletion-22q11: 0.04
  depressed-mood: 0.14
  distal-paresthesia: 0.66
  dry-skin: 0.17
  dyspnea: 0.03
  ecg-long-qt: 0.42
  enamel-defects: 0.05
  facial-spasm: 0.17
  fasciculations: 0.03
  fatigue: 0.42
  generalized-seizure: 0.12
  generalized-weakness: 0.17
  hair-loss: 0.12
  hand-numbness: 0.3
  headache: 0.12
  hoarseness: 0.03
  hypercalciuria: 0.03
  hyperphosphatemia: 0.8
  hyperreflexia: 0.17
  hypocalcemia: 0.95
  hypomagnesemia: 0.17
  hypotension: 0.03
  increased-tone: 0.03
  irritability: 0.17
  levothyroxine-use: 0.17
  low-pth: 0.92
  low-vitamin-d: 0.17
  memory-loss: 0.1
  muscle-cramps: 0.66
  muscle-weakness: 0.03
  myalgia: 0.17
  oral-thrush: 0.03
  palpitations: 0.08
  perioral-paresthesia: 0.66
  poor-concentration: 0.17
  poor-dentition: 0.03
  postictal-state: 0.03
  recurrent-candidiasis: 0.03
  seizure: 0.17
  stridor: 0.03
  symptoms-since-childhood: 0.03
  tetany: 0.66
  tremor: 0.03
  vitiligo: 0.03
  wheezing: 0.03
