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
  apathy: 0.32
  arm-weakness: 0.3
  asymmetric-weakness: 0.3
  babinski-sign: 0.2
  bradykinesia: 0.75
  cerebral-atrophy: 0.75
  cognitive-decline: 0.55
  cogwheel-rigidity: 0.35
  course-months: 0.95
  course-weeks: 0.03
  depressed-mood: 0.28
  dysarthria: 0.35
  dysphagia: 0.22
  dystonia: 0.45
  executive-dysfunction: 0.5
  frontal-release-signs: 0.28
  gait-disturbance: 0.55
  gradual-onset: 0.7
  hand-clumsiness: 0.75
  hemineglect: 0.12
  hyperreflexia: 0.3
  increased-tone: 0.8
  joint-contractures: 0.12
  joint-stiffness: 0.35
  limb-disuse: 0.35
  loss-of-independence: 0.42
  masked-facies: 0.28
  memory-loss: 0.35
  myoclonus: 0.3
  personality-change: 0.3
  poor-levodopa-response: 0.8
  postural-instability: 0.45
  progressive-aphasia: 0.3
  progressive-course: 0.9
  recurrent-falls: 0.4
  sensory-loss: 0.25
  shuffling-gait: 0.25
  tremor: 0.25
  word-finding-difficulty: 0.35
