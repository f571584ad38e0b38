# yaml-language-server: $schema=../../schema/disease.json
name: Osmotic demyelination syndrome
synonyms:
  - central pontine myelinolysis
  - extrapontine myelinolysis
  - CPM
  - osmotic myelinolysis
mondo: MONDO:0006692
icd10cm: [G37.2]
expected: 0.000006
ages: {"<15": 0.1, 15-44: 1, 45-64: 2, 65+: 1}
usual_ages: {from: 30, to: 72}
urgency: urgent
course: acute
risks:
  heavy-alcohol-use: 10
  known-cirrhosis: 6
  known-eating-disorder: 5
  poor-diet: 5
  prior-transplant: 8
  recent-hospitalization: 6
  thiazide-use: 2.5
findings:
  agitation: 0.17
  altered-mental-status: 0.68
  ataxia: 0.28
  babinski-sign: 0.38
  basal-ganglia-signal: 0.38
  bradykinesia: 0.2
  bulbar-weakness: 0.3
  catatonic-signs: 0.06
  central-pontine-lesion: 0.85
  cogwheel-rigidity: 0.2
  coma: 0.14
  confusion: 0.45
  course-days: 0.65
  course-hours: 0.2
  course-months: 0.01
  course-weeks: 0.14
  diplopia: 0.1
  drooling: 0.17
  dysarthria: 0.68
  dysphagia: 0.6
  dystonia: 0.1
  eeg-slowing: 0.5
  emotional-lability: 0.22
  facial-weakness: 0.2
  gait-disturbance: 0.38
  generalized-weakness: 0.45
  high-transaminases: 0.35
  hyperglycemia: 0.12
  hypernatremia: 0.12
  hyperreflexia: 0.48
  hypoalbuminemia: 0.3
  hypokalemia: 0.4
  hypomagnesemia: 0.22
  hyponatremia: 0.62
  hypophosphatemia: 0.2
  hypotonia: 0.2
  lethargy: 0.42
  locked-in-state: 0.14
  masked-facies: 0.14
  mutism: 0.22
  myoclonus: 0.06
  nausea: 0.22
  nystagmus: 0.14
  ophthalmoplegia: 0.18
  personality-change: 0.16
  pseudobulbar-affect: 0.18
  rapid-sodium-correction: 0.7
  respiratory-failure: 0.15
  restricted-diffusion: 0.4
  seizure: 0.16
  severe-hyponatremia: 0.52
  spasticity: 0.28
  symmetric-limb-weakness: 0.6
  thalamic-signal: 0.2
  tremor: 0.18
  unable-to-walk: 0.35
  urinary-incontinence: 0.14
  vomiting: 0.22
