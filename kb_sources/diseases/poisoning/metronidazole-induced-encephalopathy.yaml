# yaml-language-server: $schema=../../schema/disease.json
name: Metronidazole-induced encephalopathy
synonyms: [metronidazole neurotoxicity, metronidazole encephalopathy, metronidazole cerebellar toxicity]
icd10cm: [G92.8]
expected: 0.0000007
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.6, 65+: 1.8}
usual_ages: {from: 28, to: 81}
urgency: urgent
course: acute
risks:
  known-cirrhosis: 5
findings:
  ataxia: 0.7
  brainstem-lesion: 0.45
  callosal-lesions: 0.45
  confusion: 0.45
  course-days: 0.6
  course-hours: 0.2
  course-months: 0.02
  course-weeks: 0.18
  dentate-signal: 0.88
  diplopia: 0.06
  distal-paresthesia: 0.35
  dizziness: 0.35
  dysarthria: 0.7
  dysphagia: 0.06
  gait-disturbance: 0.7
  generalized-weakness: 0.2
  headache: 0.1
  intention-tremor: 0.35
  lethargy: 0.22
  metronidazole-use: 0.95
  nausea: 0.22
  nystagmus: 0.22
  peripheral-neuropathy: 0.35
  recurrent-falls: 0.2
  restricted-diffusion: 0.25
  seizure: 0.12
  splenial-lesion: 0.4
  vertigo: 0.18
  vomiting: 0.22
  wide-based-gait: 0.4
