# yaml-language-server: $schema=../../schema/disease.json
name: Hashimoto encephalopathy
synonyms: [SREAT, steroid-responsive encephalopathy associated with autoimmune thyroiditis, Hashimoto's encephalitis]
mondo: MONDO:0019385
icd10cm: [G04.81]
expected: 0.000002
ages: {"<15": 0.3, 15-44: 0.9, 45-64: 1.6, 65+: 1.3}
usual_ages: {from: 17, to: 76}
sexes: {male: 1, female: 4}
urgency: urgent
course: chronic
broader: autoimmune-encephalitis
risks:
  known-hashimoto: 12
  known-hypothyroidism: 5
findings:
  agitation: 0.25
  aphasia: 0.25
  ataxia: 0.35
  cognitive-decline: 0.8
  coma: 0.15
  confusion: 0.8
  course-days: 0.27
  course-hours: 0.08
  course-months: 0.28
  course-weeks: 0.37
  csf-high-protein: 0.7
  csf-pleocytosis: 0.15
  depressed-mood: 0.15
  dysarthria: 0.15
  eeg-slowing: 0.8
  epileptiform-eeg: 0.15
  fluctuating-cognition: 0.5
  gait-disturbance: 0.35
  hallucinations: 0.35
  headache: 0.25
  hemiparesis: 0.15
  heterogeneous-thyroid: 0.25
  high-tsh: 0.5
  hypersomnia: 0.25
  lethargy: 0.35
  leukoencephalopathy: 0.25
  memory-loss: 0.5
  myoclonus: 0.35
  oligoclonal-bands: 0.15
  personality-change: 0.35
  psychosis: 0.25
  rapid-cognitive-decline: 0.25
  relapsing-deficits: 0.25
  seizure: 0.5
  steroid-responsive: 0.9
  thyroid-peroxidase-antibody: 0.95
  tremor: 0.35
  goiter: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  hyponatremia: {probability: 0.1, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  anxiety: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  autonomic-instability: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  fever: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  focal-seizure: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  leukocytosis: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
  thrombocytopenia: {probability: 0.02, source: Orphanet in HPO 2025-01-16, basis: estimated}  # added by counting
