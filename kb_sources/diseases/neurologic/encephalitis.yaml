# yaml-language-server: $schema=../../schema/disease.json
# Its numbers are a weighted mean of its subtypes', adjusted for patients who are of none of them.
name: Encephalitis
synonyms: [viral encephalitis, brain inflammation, meningoencephalitis]
mondo: MONDO:0019956
icd10cm: [G04.90]
expected: 0.000002
ages: {"<15": 0.79, 15-44: 0.64, 45-64: 1.2, 65+: 1.6}
usual_ages: {from: 2, to: 78}
urgency: emergency
course: acute
risks:
  rural-residence: 1.8
  unvaccinated: 1.9
findings:
  agitation: 0.2
  altered-mental-status: 0.81
  anorexia: 0.3
  babinski-sign: 0.11
  cerebral-edema: 0.26
  chills: 0.1
  coma: 0.15
  confusion: 0.66
  course-days: 0.68
  course-hours: 0.22
  course-weeks: 0.11
  cranial-nerve-palsy: 0.1
  csf-high-pressure: 0.24
  csf-high-protein: 0.77
  csf-lymphocytic: 0.82
  csf-pleocytosis: 0.9
  dizziness: 0.14
  dysarthria: 0.12
  eeg-slowing: 0.64
  fatigue: 0.33
  fever: 0.87
  flu-like-illness: 0.25
  gait-disturbance: 0.14
  generalized-seizure: 0.25
  headache: 0.69
  hemiparesis: 0.18
  high-crp: 0.32
  high-fever: 0.38
  hyponatremia: 0.34
  lethargy: 0.45
  leukocytosis: 0.39
  malaise: 0.39
  meningeal-enhancement: 0.17
  myalgia: 0.19
  nausea: 0.38
  neck-stiffness: 0.32
  neutrophilia: 0.26
  personality-change: 0.37
  photophobia: 0.14
  restricted-diffusion: 0.22
  seizure: 0.47
  sweating: 0.15
  vomiting: 0.38
