# yaml-language-server: $schema=../../schema/disease.json
name: Vertebral hemangioma
synonyms: [aggressive vertebral hemangioma, spinal hemangioma, vertebral body hemangioma]
icd10cm: [D18.09]
expected: 0.0000015
ages: {"<15": 0.15, 15-44: 1, 45-64: 1.5, 65+: 1}
usual_ages: {from: 15, to: 76}
sexes: {male: 1, female: 1.6}
urgency: routine
course: chronic
broader: hemangioma
risks:
  pregnancy: 3
findings:
  babinski-sign: 0.12
  back-pain: 0.68
  cavernous-spaces: 0.38
  cord-compression-on-imaging: 0.3
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.68
  course-weeks: 0.2
  endothelial-markers: 0.18
  expansile-bone-lesion: 0.4
  gait-disturbance: 0.22
  hyperreflexia: 0.2
  hypervascular-mass: 0.38
  incidental-presentation: 0.45
  leg-numbness: 0.25
  leg-weakness: 0.27
  lytic-bone-lesions: 0.35
  paresthesia: 0.2
  progressive-course: 0.45
  radicular-pain: 0.2
  sensory-level: 0.15
  spasticity: 0.1
  sphincter-dysfunction: 0.1
  spinal-epidural-mass: 0.28
  spinal-tenderness: 0.25
  upper-back-pain: 0.35
  vascular-proliferation: 0.42
  vertebral-compression-fracture: 0.12
  vertebral-striations: 0.8
