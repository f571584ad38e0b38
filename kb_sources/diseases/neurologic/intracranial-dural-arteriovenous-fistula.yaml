# yaml-language-server: $schema=../../schema/disease.json
name: Intracranial dural arteriovenous fistula
synonyms: [cranial dural arteriovenous fistula, dural arteriovenous malformation, tentorial dural arteriovenous fistula]
icd10cm: [I67.1]
expected: 0.0000025
ages: {"<15": 0.08, 15-44: 0.4, 45-64: 1.5, 65+: 1.9}
usual_ages: {from: 30, to: 81}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
causes:
  intracerebral-hemorrhage: 0.25
risks:
  head-trauma: 2
  prior-neurosurgery: 3
findings:
  altered-mental-status: 0.22
  aphasia: 0.1
  arteriovenous-shunting: 0.93
  blurred-vision: 0.13
  brainstem-lesion: 0.1
  cerebral-edema: 0.28
  cognitive-decline: 0.18
  cord-flow-voids: 0.09
  course-days: 0.15
  course-hours: 0.2
  course-months: 0.45
  course-weeks: 0.2
  cranial-bruit: 0.18
  dizziness: 0.2
  dural-shunt: 0.9
  dural-sinus-occlusion: 0.27
  gait-disturbance: 0.22
  headache: 0.55
  hemiparesis: 0.18
  intraparenchymal-hemorrhage: 0.27
  nausea: 0.2
  papilledema: 0.12
  progressive-course: 0.35
  proptosis: 0.07
  pulsatile-tinnitus: 0.35
  seizure: 0.17
  subarachnoid-blood: 0.12
  thalamic-signal: 0.07
  vomiting: 0.18
  white-matter-abnormality: 0.22
