# yaml-language-server: $schema=../../schema/disease.json
name: Hypoparathyroidism
synonyms: [parathyroid insufficiency, postsurgical hypoparathyroidism]
mondo: MONDO:0001220
icd10cm: [E20.0, E20.8, E20.9, E89.2]
icd9cm: ["252.1"]
expected: 0.000015
ages: {"<15": 0.4, 15-44: 1, 45-64: 1, 65+: 0.6}
sexes: {male: 1, female: 2}
urgency: urgent
course: chronic
risks:
  known-autoimmune-disease: 1.5
  neck-radiation: 10
  prior-thyroid-ablation: 130
  recent-surgery: 8
findings:
  abdominal-pain: 0.025
  anxiety: 0.2
  basal-ganglia-signal: 0.025
  brittle-nails: 0.025
  cataract: 0.025
  coarse-hair: 0.025
  confusion: 0.025
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.2
  course-weeks: 0.2
  depressed-mood: 0.025
  distal-paresthesia: 0.8
  dry-skin: 0.2
  dyspnea: 0.025
  ecg-long-qt: 0.5
  facial-spasm: 0.2
  fasciculations: 0.025
  fatigue: 0.5
  generalized-weakness: 0.2
  goiter: 0.025
  hair-loss: 0.025
  hoarseness: 0.025
  hypercalciuria: 0.025
  hyperphosphatemia: 0.8
  hyperreflexia: 0.2
  hypocalcemia: 0.985
  hypomagnesemia: 0.2
  hypotension: 0.025
  increased-tone: 0.025
  irritability: 0.2
  levothyroxine-use: 0.2
  low-pth: 0.985
  low-vitamin-d: 0.2
  memory-loss: 0.025
  muscle-cramps: 0.8
  muscle-weakness: 0.025
  myalgia: 0.2
  neck-pain: 0.025
  oral-thrush: 0.025
  palpitations: 0.025
  perioral-paresthesia: 0.8
  poor-concentration: 0.2
  poor-dentition: 0.025
  postictal-state: 0.025
  recurrent-candidiasis: 0.025
  seizure: 0.2
  stridor: 0.025
  symptoms-since-childhood: 0.025
  tetany: 0.8
  tremor: 0.025
  vitiligo: 0.025
  wheezing: 0.025
