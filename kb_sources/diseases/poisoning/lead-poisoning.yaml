# yaml-language-server: $schema=../../schema/disease.json
name: Lead poisoning
synonyms:
  - plumbism
  - lead toxicity
  - saturnism
  - lead intoxication
  - lead encephalopathy
mondo: MONDO:0018019
icd10cm: [T56.0]
expected: 0.000015
ages: {"<15": 3.5, 15-44: 0.9, 45-64: 0.6, 65+: 0.25}
usual_ages: {from: 1, to: 56}
sexes: {male: 1.7, female: 1}
urgency: urgent
course: chronic
risks:
  ayurvedic-remedy: 200
  dust-fume-exposure: 8
  herbal-supplement-use: 5
  immigrant: 5
  opioid-exposure: 3
findings:
  abdominal-pain: 0.62
  abdominal-tenderness: 0.3
  altered-taste: 0.11
  anemia: 0.7
  anorexia: 0.42
  ataxia: 0.06
  axonal-neuropathy: 0.1
  basophilic-stippling: 0.52
  cerebral-edema: 0.04
  colicky-pain: 0.45
  confusion: 0.08
  constipation: 0.48
  course-days: 0.12
  course-hours: 0.02
  course-months: 0.52
  course-weeks: 0.34
  dense-metaphyseal-bands: 0.14
  depressed-mood: 0.14
  developmental-delay: 0.2
  distal-weakness: 0.14
  dizziness: 0.14
  elevated-blood-pressure: 0.22
  exertional-dyspnea: 0.17
  fatigue: 0.58
  generalized-weakness: 0.3
  gum-line: 0.2
  headache: 0.32
  high-creatinine: 0.13
  high-lead-level: 0.95
  high-porphyrins: 0.25
  high-transaminases: 0.22
  high-zinc-protoporphyrin: 0.72
  hyperactivity: 0.12
  hyperuricemia: 0.14
  hypochromia: 0.35
  incidental-presentation: 0.2
  insomnia: 0.17
  irritability: 0.42
  joint-pain: 0.22
  lead-exposure: 0.72
  learning-difficulty: 0.17
  lethargy: 0.14
  low-libido: 0.08
  malaise: 0.2
  memory-loss: 0.18
  microcytosis: 0.45
  myalgia: 0.22
  nausea: 0.32
  pallor: 0.38
  paresthesia: 0.17
  pica: 0.24
  poor-concentration: 0.3
  radiopaque-pills: 0.06
  recurrent-abdominal-pain: 0.38
  reticulocytosis: 0.27
  seizure: 0.06
  speech-delay: 0.12
  tremor: 0.08
  unconjugated-hyperbilirubinemia: 0.17
  vomiting: 0.28
  weight-loss: 0.22
  wrist-drop: 0.1
  abdominal-distension: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  crampy-abdominal-pain: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  low-vitamin-d: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
