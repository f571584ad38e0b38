# yaml-language-server: $schema=../../schema/disease.json
name: Corticobasal degeneration
synonyms: [corticobasal syndrome, corticobasal ganglionic degeneration]
mondo: MONDO:0022308
icd10cm: [G31.85]
expected: 0.0000015
ages: {"<15": 0.001, 15-44: 0.03, 45-64: 1.2, 65+: 3}
usual_ages: {from: 52, to: 80}
urgency: routine
course: chronic
broader: parkinsonism
findings:
  abnormal-saccades: 0.3
  agnosia-apraxia: 0.75
  bradykinesia: 0.75
  cerebral-atrophy: 0.75
  cognitive-decline: 0.55
  cogwheel-rigidity: 0.35
  course-months: 0.95
  dysarthria: 0.35
  dystonia: 0.45
  executive-dysfunction: 0.5
  gait-disturbance: 0.55
  hand-clumsiness: 0.75
  hyperreflexia: 0.3
  increased-tone: 0.8
  myoclonus: 0.3
  poor-levodopa-response: 0.8
  postural-instability: 0.45
  progressive-aphasia: 0.3
  progressive-course: 0.9
  recurrent-falls: 0.4
  sensory-loss: 0.25
  tremor: 0.25
