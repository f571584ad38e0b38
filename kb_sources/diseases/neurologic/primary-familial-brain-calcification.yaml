# yaml-language-server: $schema=../../schema/disease.json
name: Primary familial brain calcification
synonyms: [Fahr disease, idiopathic basal ganglia calcification, Fahr syndrome]
mondo: MONDO:0008947
icd10cm: [G23.8]
expected: 0.000001
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.7, 65+: 1.1}
usual_ages: {from: 20, to: 71}
urgency: routine
course: chronic
findings:
  anxiety: 0.2
  ataxia: 0.25
  basal-ganglia-calcification: 0.95
  bradykinesia: 0.45
  chorea: 0.15
  cognitive-decline: 0.45
  cogwheel-rigidity: 0.25
  course-days: 0.05
  course-hours: 0.08
  course-months: 0.8
  course-weeks: 0.07
  depressed-mood: 0.25
  dizziness: 0.15
  dysarthria: 0.35
  dysphagia: 0.08
  dystonia: 0.15
  executive-dysfunction: 0.3
  family-neurologic-disease: 0.35
  gait-disturbance: 0.45
  headache: 0.35
  hyperreflexia: 0.15
  incidental-presentation: 0.15
  intracranial-calcifications: 0.8
  leukoencephalopathy: 0.15
  masked-facies: 0.2
  memory-loss: 0.35
  personality-change: 0.25
  progressive-course: 0.45
  psychosis: 0.25
  seizure: 0.25
  tremor: 0.35
