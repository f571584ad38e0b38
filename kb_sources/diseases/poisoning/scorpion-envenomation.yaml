# yaml-language-server: $schema=../../schema/disease.json
name: Scorpion envenomation
synonyms:
  - scorpionism
  - scorpion sting envenomation
  - bark scorpion sting
  - scorpion poisoning
mondo: MONDO:0018755
icd10cm: [T63.2]
expected: 0.000025
ages: {"<15": 1.8, 15-44: 1.1, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 3, to: 65}
urgency: urgent
course: acute
risks:
  barefoot-walking: 12
  latin-america-stay: 10
  middle-east-stay: 12
  rural-residence: 4
  southwestern-us: 40
findings:
  abdominal-pain: 0.12
  agitation: 0.38
  allodynia: 0.32
  anxiety: 0.25
  arm-pain: 0.17
  blurred-vision: 0.12
  bradycardia: 0.06
  burning-pain: 0.62
  cool-extremities: 0.15
  course-days: 0.03
  course-hours: 0.95
  drooling: 0.25
  dysarthria: 0.07
  dysphagia: 0.1
  dyspnea: 0.14
  ecg-nonspecific-st-t: 0.12
  elevated-blood-pressure: 0.38
  fasciculations: 0.17
  fever: 0.1
  finger-pain: 0.24
  foot-pain: 0.35
  high-ck: 0.14
  high-troponin: 0.09
  hyperglycemia: 0.2
  hypotension: 0.08
  inconsolable-crying: 0.17
  leukocytosis: 0.24
  limb-swelling: 0.2
  local-tenderness: 0.68
  low-ejection-fraction: 0.06
  muscle-cramps: 0.14
  myoclonus: 0.17
  nausea: 0.2
  nystagmus: 0.14
  opsoclonus: 0.17
  paresthesia: 0.65
  perioral-paresthesia: 0.17
  priapism: 0.07
  pulmonary-edema: 0.06
  scorpion-sting: 0.93
  severe-pain: 0.68
  skin-erythema: 0.32
  sudden-onset: 0.85
  sweating: 0.33
  tachycardia: 0.52
  tachypnea: 0.25
  tremor: 0.12
  vomiting: 0.27
  edema: {probability: 0.25, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  chills: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  diarrhea: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-st-depression: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  ecg-t-wave-inversion: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  glycosuria: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hypokalemia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  mydriasis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  purpura: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
