# yaml-language-server: $schema=../../schema/disease.json
name: Diffuse midline glioma
synonyms: [diffuse intrinsic pontine glioma, DIPG, brainstem glioma]
icd10cm: [C71.7]
expected: 0.000001
ages: {"<15": 4, 15-44: 0.8, 45-64: 0.2, 65+: 0.08}
usual_ages: {from: 3, to: 42}
urgency: urgent
course: chronic
broader: glioma
findings:
  abduction-deficit: 0.4
  ataxia: 0.55
  babinski-sign: 0.3
  brain-mass: 0.9
  brainstem-lesion: 0.65
  course-days: 0.15
  course-months: 0.3
  course-weeks: 0.55
  cranial-nerve-palsy: 0.55
  diplopia: 0.4
  drooling: 0.1
  dysarthria: 0.3
  dysphagia: 0.2
  eye-misalignment: 0.25
  facial-weakness: 0.3
  gait-disturbance: 0.55
  gfap-positive: 0.85
  glial-tumor-histology: 0.85
  h3k27m-mutation: 0.9
  h3k27me3-loss: 0.85
  hand-clumsiness: 0.15
  headache: 0.55
  hemiparesis: 0.4
  heterogeneous-mass: 0.3
  high-mitotic-activity: 0.5
  hyperreflexia: 0.3
  infiltrative-mass: 0.5
  lethargy: 0.15
  nausea: 0.3
  nonenhancing-brain-mass: 0.4
  nystagmus: 0.2
  papilledema: 0.12
  personality-change: 0.1
  progressive-course: 0.65
  recurrent-falls: 0.2
  ring-enhancing-lesion: 0.2
  spinal-cord-lesion: 0.12
  thalamic-signal: 0.25
  tp53-mutation: 0.5
  ventriculomegaly: 0.3
  vomiting: 0.3
