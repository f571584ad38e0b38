# yaml-language-server: $schema=../../schema/disease.json
name: Arsenic poisoning
synonyms:
  - arsenicosis
  - arsenic toxicity
  - chronic arsenic poisoning
  - arsenical keratosis
icd10cm: [T57.0]
expected: 0.0000006
ages: {"<15": 0.3, 15-44: 1.1, 45-64: 1.4, 65+: 0.9}
usual_ages: {from: 14, to: 68}
urgency: urgent
course: chronic
risks:
  ayurvedic-remedy: 80
  pesticide-exposure: 30
  south-asia-stay: 15
  toxic-ingestion: 30
  untreated-water: 25
findings:
  abdominal-pain: 0.5
  altered-taste: 0.15
  anemia: 0.45
  anorexia: 0.3
  arsenic-exposure: 0.65
  axonal-neuropathy: 0.45
  basophilic-stippling: 0.17
  burning-pain: 0.35
  confusion: 0.17
  cough: 0.14
  course-days: 0.14
  course-hours: 0.2
  course-months: 0.46
  course-weeks: 0.2
  dehydration: 0.17
  distal-paresthesia: 0.6
  distal-weakness: 0.32
  ecg-long-qt: 0.27
  edema: 0.12
  fatigue: 0.52
  gait-disturbance: 0.22
  garlic-odor: 0.14
  generalized-weakness: 0.4
  hair-loss: 0.14
  headache: 0.25
  hepatomegaly: 0.17
  high-arsenic-level: 0.93
  high-creatinine: 0.17
  high-transaminases: 0.3
  hyperkeratosis-histology: 0.25
  hyperpigmentation: 0.48
  hypopigmented-patches: 0.25
  hyporeflexia: 0.38
  hypotension: 0.17
  keratotic-nodule: 0.2
  leukopenia: 0.27
  malaise: 0.18
  myalgia: 0.17
  nausea: 0.52
  palmoplantar-keratoderma: 0.45
  pancytopenia: 0.1
  peripheral-neuropathy: 0.55
  proteinuria: 0.14
  raindrop-pigmentation: 0.42
  rice-water-stool: 0.09
  seizure: 0.05
  tachycardia: 0.27
  thrombocytopenia: 0.14
  transverse-nail-lines: 0.3
  vomiting: 0.48
  watery-diarrhea: 0.45
  weight-loss: 0.32
