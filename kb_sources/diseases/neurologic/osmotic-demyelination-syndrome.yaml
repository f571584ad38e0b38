# yaml-language-server: $schema=../../schema/disease.json
name: Osmotic demyelination syndrome
synonyms:
  - central pontine myelinolysis
  - extrapontine myelinolysis
  - CPM
  - osmotic myelinolysis
mondo: MONDO:0006692
icd10cm: [G37.2]
prior: 0.000006
ages: {"<15": 0.1, 15-44: 1, 45-64: 2, 65+: 1}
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
  altered-mental-status: 0.68
  ataxia: 0.28
  babinski-sign: 0.38
  basal-ganglia-signal: 0.38
  bradykinesia: 0.2
  bulbar-weakness: 0.3
  central-pontine-lesion: 0.85
  cogwheel-rigidity: 0.2
  coma: 0.14
  confusion: 0.45
  course-days: 0.65
  course-hours: 0.2
  course-months: 0.01
  course-weeks: 0.14
  dysarthria: 0.68
  dysphagia: 0.6
  dystonia: 0.1
  gait-disturbance: 0.38
  hyperreflexia: 0.48
  hypokalemia: 0.4
  hyponatremia: 0.62
  lethargy: 0.42
  locked-in-state: 0.14
  mutism: 0.22
  ophthalmoplegia: 0.18
  personality-change: 0.16
  pseudobulbar-affect: 0.18
  rapid-sodium-correction: 0.7
  respiratory-failure: 0.15
  seizure: 0.16
  severe-hyponatremia: 0.52
  spasticity: 0.28
  symmetric-limb-weakness: 0.6
  thalamic-signal: 0.2
  tremor: 0.18
