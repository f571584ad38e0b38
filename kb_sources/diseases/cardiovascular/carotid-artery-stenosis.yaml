# yaml-language-server: $schema=../../schema/disease.json
name: Carotid artery stenosis
synonyms:
  - carotid stenosis
  - carotid artery disease
  - internal carotid artery stenosis
  - carotid atherosclerosis
  - carotid occlusion
mondo: MONDO:0001612
icd10cm: [I65.2]
expected: 0.0006
ages: {"<15": 0.002, 15-44: 0.05, 45-64: 1, 65+: 4}
usual_ages: {from: 54, to: 86}
sexes: {male: 1.6, female: 1}
urgency: urgent
course: chronic
causes:
  ischemic-stroke: 0.15
  transient-ischemic-attack: 0.2
risks:
  antiplatelet-use: 3
  heavy-smoking: 2.6
  known-coronary-disease: 4
  known-diabetes: 2
  known-hyperlipidemia: 2.2
  known-hypertension: 2
  known-peripheral-arterial-disease: 6
  neck-radiation: 8
  prior-stroke: 6
  smoking: 2.5
findings:
  amaurosis-fugax: 0.17
  aphasia: 0.12
  arm-weakness: 0.22
  blurred-vision: 0.12
  carotid-bruit: 0.55
  carotid-stenosis: 0.95
  cerebral-infarct: 0.22
  claudication: 0.12
  cognitive-decline: 0.1
  confusion: 0.04
  course-days: 0.2
  course-hours: 0.2
  course-months: 0.4
  course-weeks: 0.2
  diminished-leg-pulses: 0.15
  dizziness: 0.1
  dysarthria: 0.13
  elevated-blood-pressure: 0.6
  episodic-course: 0.22
  facial-numbness: 0.06
  facial-weakness: 0.12
  hand-clumsiness: 0.08
  hand-numbness: 0.15
  headache: 0.1
  hemiparesis: 0.22
  hemisensory-loss: 0.13
  high-cholesterol: 0.5
  hollenhorst-plaques: 0.06
  hyperglycemia: 0.25
  incidental-presentation: 0.45
  large-vessel-occlusion: 0.08
  lasting-minutes: 0.22
  leg-weakness: 0.12
  monocular-vision-loss: 0.17
  painless-vision-loss: 0.12
  pulsatile-tinnitus: 0.04
  small-vessel-white-matter-disease: 0.35
  spreading-visual-shadow: 0.07
  sudden-onset: 0.35
  sudden-vision-loss: 0.12
  symptoms-resolved: 0.3
  transient-deficit: 0.32
  unilateral-blurred-vision: 0.08
  word-finding-difficulty: 0.1
