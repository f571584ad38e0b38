# yaml-language-server: $schema=../../schema/disease.json
name: Pellagra
synonyms: [niacin deficiency, vitamin B3 deficiency, nicotinic acid deficiency]
mondo: MONDO:0019975
icd10cm: [E52]
expected: 0.000003
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.4, 65+: 1}
usual_ages: {from: 22, to: 74}
urgency: urgent
course: chronic
risks:
  heavy-alcohol-use: 10
  poor-diet: 12
  restricted-diet: 20
  antituberculous-drug-use: 25
  homeless-or-prison: 6
  prior-gastric-surgery: 6
  known-eating-disorder: 8
  known-crohn-disease: 5
findings:
  abdominal-pain: 0.22
  anemia: 0.42
  angular-cheilitis: 0.35
  anorexia: 0.45
  apathy: 0.22
  arm-rash: 0.55
  ataxia: 0.17
  bullae: 0.1
  chronic-diarrhea: 0.35
  cognitive-decline: 0.32
  confusion: 0.38
  course-days: 0.05
  course-months: 0.6
  course-weeks: 0.35
  depressed-mood: 0.25
  desquamation: 0.42
  diarrhea: 0.55
  dysphagia: 0.1
  facial-rash: 0.28
  fatigue: 0.52
  foot-rash: 0.35
  generalized-weakness: 0.35
  glossitis: 0.45
  hallucinations: 0.12
  hand-rash: 0.72
  hyperkeratosis-histology: 0.5
  hyperpigmentation: 0.65
  hypoalbuminemia: 0.42
  increased-tone: 0.1
  insomnia: 0.2
  irritability: 0.25
  low-folate: 0.22
  low-niacin: 0.85
  low-zinc: 0.25
  macrocytosis: 0.25
  malaise: 0.18
  memory-loss: 0.3
  mouth-pain: 0.25
  myoclonus: 0.07
  nausea: 0.22
  oral-ulcers: 0.17
  pellagra: 0.42
  peripheral-neuropathy: 0.22
  photosensitivity: 0.7
  pruritus: 0.25
  rash: 0.9
  scaly-rash: 0.62
  skin-burning: 0.32
  skin-fissures: 0.22
  skin-thickening: 0.3
  tremor: 0.14
  underweight: 0.42
  vomiting: 0.2
  weight-loss: 0.52
  cachexia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  dry-skin: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  headache: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  macroglossia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  constipation: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  emotional-lability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  livedo-reticularis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  malar-rash: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  muscle-weakness: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  optic-neuritis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  paresthesia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  photophobia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  poor-concentration: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
